import CGLib
import Foundation
import Platform
import TestSupport
import Testing

@testable import TaskCore
@testable import TaskSync

@Suite struct LoginTests {
    let desk: Device

    init() throws { desk = try Device() }

    @Test(arguments: [TestServer.Kind.radicale, .scripted])
    func aWrongPasswordIsNamedAndNothingStored(kind: TestServer.Kind) throws {
        let server = try TestServer(kind)
        #expect(throws: SyncError.wrongPassword(user: "test")) {
            try desk.signIn(to: server.url, password: "wrong")
        }
        #expect(try desk.status.accounts == [] && server.takeRequests().count <= 1)
    }

    @Test(arguments: ["", "test/", "test/Work/", "test/Work", "nowhere", ".well-known/caldav"])
    func anyAddressOnRadicaleLeadsToTheLists(path: String) throws {
        let server = try TestServer(.radicale, with: [])
        try desk.signIn(to: server.url + path)
        #expect(try desk.list().account == desk.account.id)
    }

    @Test(arguments: ["404", "405", "501", "200 <html/>"])
    func aServerWithoutCalDAVIsNamed(status: String) throws {
        let server = try TestServer(.scripted)
        try server.fail("", times: 9, "status", status)
        #expect(throws: SyncError.noCalDAV(address: server.url)) { try desk.signIn(to: server.url) }
    }

    @Test func aNameThatIsNotFoundIsNoSuchServer() {
        // Made by hand, since looking a name up would leave this machine.
        let notFound = g_error_new_literal(g_resolver_error_quark(), 0, "Not known")!
        #expect(
            HTTPClient.explanation(of: SystemError(taking: notFound), host: "typo")
                == .noSuchServer(host: "typo"))
    }

    @Test func aSelfSignedCertificateIsTrustedByItsFingerprintAlone() throws {
        let server = try TestServer(.scripted, isSecure: true)
        let printed = try server.home.run(
            "openssl", ["x509", "-in", "cert.pem", "-noout", "-fingerprint", "-sha256"]
        ).output
        let fingerprint = try #require(
            Account.fingerprint(typed: printed.components(separatedBy: "=")[1]))
        let refusal = SyncError.badCertificate(
            host: "127.0.0.1:\(server.port)", fingerprint: fingerprint)
        for given in [nil, String(repeating: "0", count: 64)] {
            #expect(throws: refusal) { try desk.signIn(to: server.url, fingerprint: given) }
        }
        #expect(try server.takeRequests() == [])
        try desk.signIn(to: server.url, fingerprint: fingerprint)
        try desk.sync()
    }

    @Test func thePasswordFollowsARedirectOnlyWithinItsSite() throws {
        let (server, other) = try (TestServer(with: ["a"]), TestServer(.scripted))
        try server.fail("", containing: "/start", "redirect", "/test/")
        try desk.signIn(to: server.url + "start")
        try server.fail("", times: 9, "redirect", other.url)
        #expect(try desk.trySync().contains("points to another site, \(other.url)"))
        try server.fail(
            "", times: 9, "replace", "<href xmlns=\"DAV:\">/\n<href xmlns=\"DAV:\">" + other.url)
        #expect(
            throws: SyncError.otherSite(
                host: "127.0.0.1:\(server.port)", target: other.url + "test/")
        ) {
            try desk.signIn(to: server.url)
        }
        #expect(try other.takeRequests() == [])
    }

    @Test(arguments: [
        ("https://example.org", "https://dav.example.org/x", true),
        ("http://example.org", "https://example.org", true),
        ("https://example.org", "https://EXAMPLE.org:443/", true),
        ("https://example.org", "http://example.org", false),
        ("https://example.org", "https://badexample.org", false),
        ("https://a.example.org", "https://b.example.org", false),
        ("https://example.org", "https://example.org:8443", false),
    ])
    func sites(own: String, other: String, isSame: Bool) throws {
        #expect(try Address(typed: own).isSameSite(as: Address(typed: other)) == isSame)
    }

    @Test func plainHTTPIsForLoopbackUnlessAllowed() throws {
        for (text, isExposed) in [
            ("http://example.org", true), ("http://127.example.org", true),
            ("http://localhost:5232", false),
            ("http://[::1]/", false), ("http://127.0.0.2", false), ("example.org", false),
        ] {
            var account = Account(address: try Address(typed: text), user: "test")
            #expect(((try? account.requireSafeAddress()) == nil) == isExposed)
            account.allowsHTTP = true
            try account.requireSafeAddress()
        }
        #expect(throws: SyncError.passwordInAddress) {
            try Address(typed: "https://me:secret@example.org/")
        }
        #expect(throws: SyncError.badAddress("ftp://example.org")) {
            try Address(typed: "ftp://example.org")
        }
    }

    @Test func digestWorksForWritesToo() throws {
        let server = try TestServer(with: [])
        try Data().write(to: URL(fileURLWithPath: server.home["digest"]))
        #expect(throws: SyncError.self) { try desk.signIn(to: server.url, password: "wrong") }
        try desk.signIn(to: server.url)
        try desk.add("Sent whole")
        try desk.sync()
        #expect(server.titles() == ["Sent whole"])
    }

    @Test func aPasswordCommandGivesItsFirstLineOrFails() throws {
        func run(_ line: String) -> String? {
            try? PasswordCommand(line: line).run(cancellation: Cancellation())
        }
        #expect(run("printf ' pass wörd \\r\\nuser: me\\n'") == " pass wörd ")
        for line in ["echo secret; exit 1", "true", "yes"] { #expect(run(line) == nil) }
    }

    @Test func signingInAgainKeepsTheAccount() throws {
        let server = try TestServer(with: ["a"])
        try desk.signIn(to: server.url)
        let id = desk.account.id
        try desk.signIn(to: server.url + "test/", password: "'secret'")
        #expect(
            try desk.status.accounts.map(\.id) == [id] && desk.store.directory().lists.count == 2)
    }
}
