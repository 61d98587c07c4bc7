import CSecret
import CSoup
import CXml

/// The libraries that only sync needs. Each is opened at its first use, and not at launch.
enum Libraries {
    static func soup() throws(SyncError) -> SoupFunctions {
        var table = SoupFunctions()
        guard rowan_open_soup(&table) else { throw .missingLibrary(package: "libsoup-3.0-0") }
        return table
    }

    static func xml() throws(SyncError) -> XmlFunctions {
        var table = XmlFunctions()
        guard rowan_open_xml(&table) else { throw .missingLibrary(package: "libxml2") }
        return table
    }

    static func secret() throws(SyncError) -> SecretFunctions {
        var table = SecretFunctions()
        guard rowan_open_secret(&table) else { throw .missingLibrary(package: "libsecret-1-0") }
        return table
    }
}
