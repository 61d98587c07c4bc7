import CXml
import Platform

/// An element of a server's reply.
struct XMLElement {
    let name: XMLName
    /// The value of its attribute `name`, which is the only one that CalDAV uses.
    var nameAttribute: String?
    var children: [XMLElement] = []
    fileprivate var bytes: [UInt8] = []

    fileprivate init(name: XMLName) { self.name = name }

    /// The root of a document. One with a DTD is refused, so there are no entities.
    init(parsing document: [UInt8]) throws(SyncError) {
        self = try TreeBuilder(xml: Libraries.xml()).read(document)
    }

    /// Without white space at either end.
    var text: String { String(decoding: bytes, as: UTF8.self).stripped }

    subscript(name: XMLName) -> XMLElement? { children.first { $0.name == name } }

    func all(_ name: XMLName) -> [XMLElement] { children.filter { $0.name == name } }

    /// Itself, or else the first below it.
    func descendant(where isWanted: (XMLElement) -> Bool) -> XMLElement? {
        if isWanted(self) { return self }
        for child in children {
            if let found = child.descendant(where: isWanted) { return found }
        }
        return nil
    }
}

/// Takes libxml2's events, and stops it at the first that is past a limit.
private final class TreeBuilder {
    private static let deepest: Int = 32
    /// A listing has about eight for each task.
    private static let mostElements: Int = 2_000_000
    private static let pieceSize: Int = 1 << 16

    private let xml: XmlFunctions
    private var parser: xmlParserCtxtPtr?
    private var open: [XMLElement] = []
    private var root: XMLElement?
    private var count: Int = 0
    private var namespaces: [UnsafePointer<xmlChar>: String] = [:]
    private var isRefused: Bool = false

    init(xml: XmlFunctions) { self.xml = xml }

    func read(_ document: [UInt8]) throws(SyncError) -> XMLElement {
        var handler: xmlSAXHandler = Self.makeHandler()
        parser = xml.xmlCreatePushParserCtxt(
            &handler, Unmanaged.passUnretained(self).toOpaque(), nil, 0, nil)
        defer { xml.xmlFreeParserCtxt(parser) }
        _ = xml.xmlCtxtUseOptions(parser, Int32(XML_PARSE_NONET.rawValue))
        document.withUnsafeBytes { bytes in
            for start in stride(from: 0, to: bytes.count, by: Self.pieceSize) where !isRefused {
                let piece = bytes.baseAddress?.advanced(by: start).assumingMemoryBound(
                    to: CChar.self)
                _ = xml.xmlParseChunk(
                    parser, piece, Int32(min(Self.pieceSize, bytes.count - start)), 0)
            }
        }
        _ = xml.xmlParseChunk(parser, nil, 0, 1)
        guard let root, !isRefused, parser?.pointee.wellFormed == 1 else { throw .badReply }
        return root
    }

    private func refuse() {
        isRefused = true
        xml.xmlStopParser(parser)
    }

    private func start(_ local: String, in namespace: UnsafePointer<xmlChar>?, named: String?) {
        count += 1
        guard open.count < Self.deepest, count <= Self.mostElements else { return refuse() }
        // libxml2 keeps one copy of each namespace, and so does this.
        if let namespace, namespaces[namespace] == nil {
            namespaces[namespace] = String(cString: namespace)
        }
        var element = XMLElement(
            name: XMLName(namespace: namespace.flatMap { namespaces[$0] } ?? "", local: local))
        element.nameAttribute = named
        open.append(element)
    }

    private func end() {
        guard let element = open.popLast() else { return }
        if open.isEmpty { root = element } else { open[open.count - 1].children.append(element) }
    }

    private func add(_ text: UnsafeBufferPointer<xmlChar>) {
        if !open.isEmpty { open[open.count - 1].bytes += text }
    }

    private static func makeHandler() -> xmlSAXHandler {
        var handler = xmlSAXHandler()
        handler.initialized = XML_SAX2_MAGIC
        handler.internalSubset = { data, _, _, _ in TreeBuilder.behind(data)?.refuse() }
        handler.startElementNs = { data, local, _, namespace, _, _, count, _, attributes in
            let named: String? = TreeBuilder.nameAttribute(among: attributes, count: Int(count))
            TreeBuilder.behind(data)?.start(
                local.map { String(cString: $0) } ?? "", in: namespace, named: named)
        }
        handler.endElementNs = { data, _, _, _ in TreeBuilder.behind(data)?.end() }
        handler.characters = { data, text, count in
            TreeBuilder.behind(data)?.add(UnsafeBufferPointer(start: text, count: Int(count)))
        }
        handler.ignorableWhitespace = handler.characters
        handler.cdataBlock = handler.characters
        // Otherwise libxml2 prints its complaints.
        handler.serror = { _, _ in }
        return handler
    }

    /// Each attribute is five pointers: its name, prefix, namespace, and its value's start and end.
    private static func nameAttribute(
        among attributes: UnsafeMutablePointer<UnsafePointer<xmlChar>?>?, count: Int
    ) -> String? {
        for index in stride(from: 0, to: count * 5, by: 5) {
            guard let name = attributes?[index], String(cString: name) == "name",
                let start = attributes?[index + 3], let end = attributes?[index + 4]
            else { continue }
            return String(
                decoding: UnsafeBufferPointer(start: start, count: end - start), as: UTF8.self)
        }
        return nil
    }

    private static func behind(_ data: UnsafeMutableRawPointer?) -> TreeBuilder? {
        data.map { Unmanaged<TreeBuilder>.fromOpaque($0).takeUnretainedValue() }
    }
}
