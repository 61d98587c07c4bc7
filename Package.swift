// swift-tools-version: 6.1
import PackageDescription

/// One C library from Debian, found through pkg-config.
func system(_ name: String, _ pkgConfig: String?, apt: String) -> Target {
    .systemLibrary(name: name, pkgConfig: pkgConfig, providers: [.apt([apt])])
}

let cLibraries: [Target] = [
    system("CGLib", "gio-2.0", apt: "libglib2.0-dev"),
    system("CGdkPixbuf", "gdk-pixbuf-2.0", apt: "libgdk-pixbuf-2.0-dev"),
    system("CCairo", "cairo", apt: "libcairo2-dev"),
    system("CGtk", "gtk+-3.0", apt: "libgtk-3-dev"),
    system("CSQLite", "sqlite3", apt: "libsqlite3-dev"),
    system("CExif", "libexif", apt: "libexif-dev"),
    system("CHeif", "libheif", apt: "libheif-dev"),
    system("CLcms", "lcms2", apt: "liblcms2-dev"),
    system("CICal", nil, apt: "libical-dev"),
    system("CCmark", nil, apt: "libcmark-gfm-dev"),
]

let library: [Target] = [
    .target(name: "DataSources"),
    .target(name: "CGtkCollection", dependencies: ["CGLib", "CGdkPixbuf", "CCairo", "CGtk"]),
    .target(name: "GtkWidgets", dependencies: ["CGLib", "CGdkPixbuf", "CCairo", "CGtk"]),
    .target(name: "GtkCollection", dependencies: ["DataSources", "GtkWidgets", "CGtkCollection"]),
]

let cores: [Target] = [
    .target(name: "Platform", dependencies: ["CGLib"]),
    .target(name: "Database", dependencies: ["CSQLite"]),
    .target(name: "TaskCore", dependencies: ["Database", "Platform"]),
    .target(name: "TaskFormats", dependencies: ["TaskCore", "Platform", "CICal", "CCmark"]),
    .target(
        name: "PhotoCore",
        dependencies: ["Database", "Platform", "CGdkPixbuf", "CCairo", "CExif", "CHeif", "CLcms"]),
]

let programs: [Target] = [
    .target(
        name: "Assets", path: "Resources", exclude: ["desktop", "po"],
        resources: [
            .embedInCode("icons/rowan.svg"),
            .embedInCode("styles/common.css"),
            .embedInCode("styles/photos.css"),
            .embedInCode("styles/tasks.css"),
        ]),
    .target(name: "WindowKit", dependencies: ["GtkWidgets", "Platform", "Assets"]),
    .target(name: "PhotoList", dependencies: ["PhotoCore", "GtkCollection", "WindowKit"]),
    .target(
        name: "TaskList", dependencies: ["TaskCore", "TaskFormats", "GtkCollection", "WindowKit"]),
    .executableTarget(
        name: "rowan",
        dependencies: [
            "PhotoList", "TaskList", "PhotoCore", "TaskFormats", "TaskCore", "WindowKit",
        ]),
    .executableTarget(
        name: "rowan-bench",
        dependencies: ["GtkCollection", "PhotoList", "TaskList", "TaskCore", "WindowKit"]),
    .executableTarget(name: "Gallery", dependencies: ["GtkCollection"]),
]

let headlessTests: [Target] = [
    .target(name: "TestSupport", path: "Tests/TestSupport"),
    .testTarget(name: "ArchitectureTests", dependencies: ["TestSupport"]),
    .testTarget(name: "DataSourcesTests", dependencies: ["DataSources", "TestSupport"]),
    .testTarget(name: "PlatformTests", dependencies: ["Platform", "TestSupport"]),
    .testTarget(name: "DatabaseTests", dependencies: ["Database", "TestSupport"]),
    .testTarget(
        name: "TaskCoreTests", dependencies: ["TaskCore", "TestSupport"], exclude: ["Fixtures"]),
    .testTarget(
        name: "TaskFormatsTests", dependencies: ["TaskFormats", "TestSupport"],
        exclude: ["Fixtures"]),
    .testTarget(
        name: "PhotoCoreTests", dependencies: ["PhotoCore", "TestSupport"], exclude: ["Fixtures"]),
    .testTarget(name: "CommandTests", dependencies: ["TestSupport"]),
]

let windowTests: [Target] = [
    .target(
        name: "WindowTestSupport", dependencies: ["GtkWidgets", "TestSupport"],
        path: "Tests/WindowTestSupport"),
    .executableTarget(
        name: "MainLoopProbe", dependencies: ["GtkWidgets"], path: "Tests/MainLoopProbe"),
    .testTarget(name: "GtkWidgetsTests", dependencies: ["WindowTestSupport"]),
    .testTarget(name: "GtkCollectionTests", dependencies: ["GtkCollection", "WindowTestSupport"]),
    .testTarget(name: "PhotoListTests", dependencies: ["PhotoList", "WindowTestSupport"]),
    .testTarget(name: "TaskListTests", dependencies: ["TaskList", "WindowTestSupport"]),
    .testTarget(
        name: "ApplicationTests",
        dependencies: ["PhotoList", "TaskList", "WindowKit", "WindowTestSupport"],
        exclude: ["portal.py"]),
]

let package: Package = Package(
    name: "Rowan",
    products: [
        // The API check passes over a module that no product names.
        .library(name: "GtkCollection", targets: ["GtkCollection", "GtkWidgets"]),
        .library(name: "DataSources", targets: ["DataSources"]),
        .executable(name: "rowan", targets: ["rowan"]),
    ],
    targets: cLibraries + library + cores + programs + headlessTests + windowTests,
    swiftLanguageModes: [.v6]
)
