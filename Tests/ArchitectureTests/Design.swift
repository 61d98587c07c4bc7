/// The shape of Sources: its folders, their modules, and what may import what.
enum Design {
    /// Each folder's modules from left to right. Those of one group don't import each other.
    static let rows: [String: [Set<String>]] = [
        "Programs": [["rowan", "rowan-bench", "Gallery"]],
        "Photos": [
            ["PhotoList"], ["PhotoCore", "PhotoSamples", "rowan-decoder", "rowan-player"],
            ["PhotoMedia"], ["CQuiet"],
        ],
        "Tasks": [["TaskList"], ["TaskSync"], ["TaskFormats"], ["TaskCore"]],
        "Library": [
            ["GtkCollection"], ["GtkWidgets", "CGtkCollection", "DataSources"], ["GLibSupport"],
        ],
        "Shared": [["WindowKit"], ["Database", "Assets"], ["Platform"]],
        "System": [
            gtkHeaders.union(["CSQLite", "CExif", "CHeif", "CLcms", "CICal", "CCmark", "CMinizip"])
                .union([
                    "CStatx", "CSocket", "COptional", "CExempi", "CWebP", "CRaw", "CJxl", "CFFmpeg",
                    "CGStreamer", "CSoup", "CXml", "CSecret",
                ])
        ],
    ]

    /// The other folders that each may import from.
    static let reach: [String: Set<String>] = [
        "Programs": ["Photos", "Tasks", "Shared", "Library", "System"],
        "Photos": ["Shared", "Library", "System"],
        "Tasks": ["Shared", "Library", "System"],
        "Shared": ["Library", "System"],
        "Library": ["System"],
        "System": [],
    ]

    /// The modules that may need a display. No other imports one of these.
    static let gtkModules: Set = [
        "rowan", "rowan-bench", "Gallery", "PhotoList", "TaskList", "WindowKit", "GtkCollection",
        "GtkWidgets", "CGtkCollection", "CGtk",
    ]

    /// The C libraries that come with libgtk-3-dev.
    static let gtkHeaders: Set = ["CGtk", "CGLib", "CGdkPixbuf", "CCairo"]

    /// Not Foundation, which would bring ICU into the program.
    static let toolchain: Set = ["FoundationEssentials", "Glibc", "Dispatch", "Synchronization"]

    enum Fault: Equatable {
        case unknownModule
        case folderOutOfReach
        case notRightwards
        case gtkInHeadlessModule
        case libraryNeedsMoreThanGtk
        case galleryUsesMoreThanTheLibrary
        case engineIsNotSelfContained
    }

    static func folder(of module: String) -> String? {
        rows.first { $0.value.joined().contains(module) }?.key
    }

    /// Why `module` must not import `imported`, or nil if it may.
    static func fault(of module: String, importing imported: String) -> Fault? {
        guard let home = folder(of: module) else { return .unknownModule }
        if toolchain.contains(imported) { return nil }
        guard let other = folder(of: imported) else { return .unknownModule }
        if home == other {
            if column(of: imported, in: home) <= column(of: module, in: home) {
                return .notRightwards
            }
        } else if !reach[home]!.contains(other) {
            return .folderOutOfReach
        }
        if gtkModules.contains(imported), !gtkModules.contains(module) {
            return .gtkInHeadlessModule
        }
        if module == "DataSources" { return .engineIsNotSelfContained }
        if other == "Library" || gtkHeaders.contains(imported) { return nil }
        if home == "Library" { return .libraryNeedsMoreThanGtk }
        return module == "Gallery" ? .galleryUsesMoreThanTheLibrary : nil
    }

    static func faults(in file: SourceFile) -> [String: Fault] {
        var faults: [String: Fault] = [:]
        for imported in file.imports {
            faults[imported] = fault(of: file.module, importing: imported)
        }
        if file.includesGtkHeader, file.module != "CGtk" {
            faults["gtk.h"] = fault(of: file.module, importing: "CGtk")
        }
        return faults
    }

    private static func column(of module: String, in folder: String) -> Int {
        rows[folder]!.firstIndex { $0.contains(module) }!
    }
}
