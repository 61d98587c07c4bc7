import CGLib
import Glibc

/// Where Rowan keeps things. Nothing is created by asking.
package struct Folders: Sendable {
    /// Rowan's own folder for what must never be lost.
    package let data: String
    /// Rowan's own folder for settings.
    package let config: String
    /// The cache folder of the whole desktop, which holds `thumbnails`.
    package let sharedCache: String

    /// Rowan's own folder for what can be made again.
    package var cache: String { sharedCache + "/rowan" }

    /// The user's standard folders, following the XDG variables.
    package static var user: Folders {
        Folders(
            data: String(cString: g_get_user_data_dir()) + "/rowan",
            config: String(cString: g_get_user_config_dir()) + "/rowan",
            sharedCache: String(cString: g_get_user_cache_dir()))
    }

    /// Folders inside a scratch folder, for a demonstration. The XDG variables stay as they are,
    /// since themes, fonts and other programs follow them.
    package static func inside(_ folder: String) -> Folders {
        Folders(
            data: folder + "/data/rowan", config: folder + "/config/rowan",
            sharedCache: folder + "/cache")
    }

    package static var home: String { String(cString: g_get_home_dir()) }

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

    /// The XDG standard calls a relative path in these variables invalid, but GLib follows it, for
    /// the trash too. Call this before anything asks GLib for a folder, as it keeps its answers.
    package static func ignoreRelativeVariables() {
        let names: [String] = [
            "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME",
            "XDG_RUNTIME_DIR",
        ]
        for name in names where String(copying: getenv(name))?.hasPrefix("/") == false {
            unsetenv(name)
        }
    }
}
