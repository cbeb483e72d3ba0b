// swift-tools-version: 6.0
import PackageDescription

/// Each target may import only what it lists, and the list runs from the bottom layer up.
let package = Package(
    name: "Daybook",
    targets: [
        .target(name: "CLazy"),
        .target(name: "CArchive", dependencies: ["CLazy"]),
        .target(name: "CEncoding", dependencies: ["CLazy"]),
        .target(name: "CYAML", dependencies: ["CLazy"]),
        .target(name: "CICU", dependencies: ["CLazy"]),
        .target(name: "CCurses", dependencies: ["CLazy"]),
        // Nearly every search stems a word, and relocating the shared library's tables would cost more than the search.
        .systemLibrary(name: "CSnowball"),
        .systemLibrary(name: "CSQLite"),
        .systemLibrary(name: "CMalloc"),

        .target(name: "Host", dependencies: ["CMalloc"]),
        .target(name: "SQLite", dependencies: ["CSQLite", "Host"]),
        .target(name: "Text", dependencies: ["CICU", "CSnowball"]),
        .target(name: "Model", dependencies: ["Host", "Text"]),
        .target(name: "Query", dependencies: ["Host", "Model", "Text"]),
        .target(name: "Index", dependencies: ["CSQLite", "Host", "Model", "SQLite", "Text"]),
        .target(name: "Store", dependencies: ["Host", "Index", "Model", "SQLite", "Text"]),
        .target(name: "Search", dependencies: ["Host", "Index", "Model", "Query", "Store", "Text"]),
        .target(name: "Formats", dependencies: ["CArchive", "CEncoding", "CYAML", "Host", "Model", "SQLite", "Text"]),
        .target(name: "ViewModels", dependencies: ["Formats", "Host", "Model", "Search", "Store", "Text"]),
        .target(name: "Terminal", dependencies: ["Host", "Model", "Search", "Store", "Text", "ViewModels"]),
        .target(
            name: "Screen", dependencies: ["CCurses", "Host", "Model", "Search", "Terminal", "Text", "ViewModels"]),
        .target(
            name: "Commands",
            dependencies: [
                "Formats", "Host", "Model", "Query", "Screen", "Search", "SQLite", "Store", "Terminal", "Text",
                "ViewModels",
            ]),
        .executableTarget(name: "daybook", dependencies: ["Commands"]),
        .executableTarget(
            name: "keystrokes", dependencies: ["Host", "Model", "Search", "Store", "ViewModels"],
            path: "Benchmark/Keystrokes"),

        .target(name: "Support", dependencies: ["Model", "Search", "Store", "Text"], path: "Tests/Support"),
        .testTarget(
            name: "StoreTests",
            dependencies: ["CSQLite", "Host", "Index", "Model", "Search", "SQLite", "Store", "Support", "Text"]),
        .testTarget(name: "CommandsTests", dependencies: ["Commands", "Support"]),
        .testTarget(
            name: "ViewModelsTests", dependencies: ["Host", "Model", "Search", "Store", "Support", "ViewModels"]),
        .testTarget(name: "TerminalTests", dependencies: ["Terminal", "Text"]),
        .testTarget(name: "ScreenTests", dependencies: ["Model", "Screen", "Store", "Support"]),
        .testTarget(name: "TextTests", dependencies: ["Support", "Text"]),
        .testTarget(name: "ModelTests", dependencies: ["Support", "Model"]),
        .testTarget(name: "QueryTests", dependencies: ["Support", "Query"]),
        .testTarget(name: "SearchTests", dependencies: ["Support", "Search"]),
        .testTarget(name: "FormatsTests", dependencies: ["Formats", "Support"]),
    ],
    swiftLanguageModes: [.v6]
)
