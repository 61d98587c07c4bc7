import Foundation

/// A CalDAV server on loopback, which ends with this object. The login is test:secret.
package final class TestServer {
    package enum Kind: Sendable {
        case radicale
        /// It takes any login, and keeps its lists in git, where the functions on files can't look.
        case xandikos
        /// See caldav.py.
        case scripted
    }

    package let home: ScratchHome
    package let port: Int
    private let kind: Kind
    private let isSecure: Bool
    private var program: RunningProgram?

    /// - Parameter isSecure: Whether the scripted server speaks TLS, with a self-signed certificate.
    package init(_ kind: Kind, isSecure: Bool = false) throws {
        self.kind = kind
        self.isSecure = isSecure
        home = try ScratchHome()
        port = Self.freePort()
        try FileManager.default.createDirectory(atPath: root, withIntermediateDirectories: true)
        try "test:secret\n".write(toFile: home["users"], atomically: false, encoding: .utf8)
        if isSecure {
            let arguments =
                "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=127.0.0.1"
            try home.run("openssl", arguments.components(separatedBy: " "))
        }
        try start()
    }

    /// With a list named Work, which has a task for each title. Its UID is the title.
    package convenience init(_ kind: Kind = .scripted, with titles: [String]) throws {
        try self.init(kind)
        try addList("Work")
        for (rank, title) in titles.enumerated() {
            try put(title, "SUMMARY:" + title, "X-APPLE-SORT-ORDER:\(rank * 100)")
        }
    }

    package var url: String { "\(isSecure ? "https" : "http")://127.0.0.1:\(port)/" }

    package func start() throws {
        let command: String =
            switch kind {
            case .radicale:
                "radicale --config= --server-hosts 127.0.0.1:\(port) --storage-filesystem-folder . "
                    + "--auth-type htpasswd --auth-htpasswd-filename users --auth-htpasswd-encryption plain "
                    + "--auth-delay 0"
            case .xandikos: "xandikos -d data --autocreate -l 127.0.0.1 -p \(port)"
            case .scripted: "/usr/bin/python3 SCRIPT \(port) ."
            }
        let script = Checkout.root + "/Tests/Support/TestSupport/caldav.py"
        let words = command.components(separatedBy: " ").map { $0 == "SCRIPT" ? script : $0 }
        let started = try home.start(words[0], Array(words.dropFirst()))
        program = started
        while !Self.withSocket(port: port, { connect($0, $1, $2) == 0 }) {
            guard started.isRunning else {
                throw CocoaError(.executableLoad, userInfo: ["errors": started.errors])
            }
            usleep(20_000)
        }
    }

    package func stop() { program = nil }

    // MARK: Its files

    package var root: String { home["collection-root/test"] }

    /// The folders of the lists.
    package var lists: [String] { Self.entries(of: root) }

    package func addList(_ folder: String, named name: String? = nil) throws {
        try FileManager.default.createDirectory(
            atPath: root + "/" + folder, withIntermediateDirectories: true)
        try JSONEncoder().encode(["tag": "VCALENDAR", "D:displayname": name ?? folder])
            .write(to: URL(fileURLWithPath: "\(root)/\(folder)/.Radicale.props"))
    }

    /// Writes a task as another program would, in a file that is named after its UID.
    package func put(_ uid: String, in list: String = "Work", _ lines: String...) throws {
        let todo =
            ["BEGIN:VTODO", "UID:" + uid, "DTSTAMP:20270101T000000Z"] + lines + ["END:VTODO"]
        let all =
            ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Other//EN"] + todo + [
                "END:VCALENDAR", "",
            ]
        try write(all.joined(separator: "\r\n"), to: "\(list)/\(uid).ics")
    }

    package func write(_ text: String, to path: String) throws {
        try text.write(toFile: root + "/" + path, atomically: true, encoding: .utf8)
    }

    /// Changes a task's text, which must have `old` in it.
    package func change(_ uid: String, in list: String = "Work", _ old: String, to new: String)
        throws
    {
        let text = lines(of: uid, in: list).joined(separator: "\r\n") + "\r\n"
        guard text.contains(old) else {
            throw CocoaError(.keyValueValidation, userInfo: ["text": text])
        }
        try write(text.replacingOccurrences(of: old, with: new), to: "\(list)/\(uid).ics")
    }

    package func remove(_ path: String) throws {
        try FileManager.default.removeItem(atPath: root + "/" + path)
    }

    /// Unfolded; empty if there is no such task.
    package func lines(of uid: String, in list: String = "Work") -> [String] {
        let text =
            (try? String(contentsOfFile: "\(root)/\(list)/\(uid).ics", encoding: .utf8)) ?? ""
        return text.replacingOccurrences(of: "\r\n", with: "\n").replacingOccurrences(
            of: "\n ", with: ""
        )
        .split(separator: "\n").map(String.init)
    }

    package func uids(in list: String = "Work") -> [String] {
        Self.entries(of: root + "/" + list).map { String($0.dropLast(4)) }
    }

    /// Sorted.
    package func titles(in list: String = "Work") -> [String] {
        uids(in: list).compactMap { lines(of: $0, in: list).first { $0.hasPrefix("SUMMARY:") } }
            .map { String($0.dropFirst(8)) }.sorted()
    }

    // MARK: The scripted one

    /// Has it misbehave, in place of any faults that are left. No method stands for all.
    package func fail(
        _ method: String, containing text: String = "", after skip: Int = 0, times: Int = 1,
        _ act: String, _ value: String = ""
    ) throws {
        let fault: [String: Any] = [
            "method": method, "containing": text, "skip": skip, "times": times, "act": act,
            "value": value,
        ]
        try JSONSerialization.data(withJSONObject: [fault]).write(
            to: URL(fileURLWithPath: home["faults.json"]))
    }

    package func behave() { try? FileManager.default.removeItem(atPath: home["faults.json"]) }

    /// The requests since the last call: method, path, and the headers by their lower-case names.
    @discardableResult
    package func takeRequests() throws -> [[String: String]] {
        let log = (try? String(contentsOfFile: home["log"], encoding: .utf8)) ?? ""
        try? FileManager.default.removeItem(atPath: home["log"])
        return try log.split(separator: "\n").map {
            try JSONDecoder().decode([String: String].self, from: Data($0.utf8))
        }
    }

    private static func entries(of folder: String) -> [String] {
        ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).filter {
            !$0.hasPrefix(".")
        }.sorted()
    }

    private static func freePort() -> Int {
        withSocket(port: 0) { socket, address, size in
            var length = size
            bind(socket, address, size)
            getsockname(socket, address, &length)
            return Int(UnsafeRawPointer(address).load(as: sockaddr_in.self).sin_port.bigEndian)
        }
    }

    private static func withSocket<T>(
        port: Int, _ body: (Int32, UnsafeMutablePointer<sockaddr>, socklen_t) -> T
    ) -> T {
        let descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
        defer { close(descriptor) }
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_port = UInt16(port).bigEndian
        address.sin_addr.s_addr = inet_addr("127.0.0.1")
        return withUnsafeMutablePointer(to: &address) {
            $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                body(descriptor, $0, socklen_t(MemoryLayout<sockaddr_in>.size))
            }
        }
    }
}
