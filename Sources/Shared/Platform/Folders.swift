import CGLib
import Glibc
import Synchronization

/// The user's standard folders, following the XDG variables. Nothing is created by asking.
package enum Folders {
    private static let scratch: Mutex<String?> = Mutex(nil)

    package static var home: String { String(cString: g_get_home_dir()) }

    /// Rowan's own folder for what must never be lost.
    package static var data: String { base("data", g_get_user_data_dir()) + "/rowan" }

    /// Rowan's own folder for settings.
    package static var config: String { base("config", g_get_user_config_dir()) + "/rowan" }

    /// Rowan's own folder for what can be made again.
    package static var cache: String { sharedCache + "/rowan" }

    /// The cache folder of the whole desktop, which holds `thumbnails`.
    package static var sharedCache: String { base("cache", g_get_user_cache_dir()) }

    package static var pictures: String {
        let named: String? = g_get_user_special_dir(G_USER_DIRECTORY_PICTURES).map {
            String(cString: $0)
        }
        return named ?? home + "/Pictures"
    }

    /// Makes a folder and its missing parents, private to the user.
    package static func create(_ path: String) throws(SystemError) {
        guard g_mkdir_with_parents(path, 0o700) == 0 else {
            throw SystemError(errno: errno, context: tr("Can’t create the folder “%s”", path))
        }
    }

    /// Puts the data, config and cache folders inside `folder`, for a demonstration, or back.
    ///
    /// The XDG variables stay as they are, since themes, fonts and other programs follow them.
    package static func redirect(to folder: String?) { scratch.withLock { $0 = folder } }

    private static func base(_ name: String, _ usual: UnsafePointer<CChar>) -> String {
        scratch.withLock { $0 }.map { $0 + "/" + name } ?? String(cString: usual)
    }
}
