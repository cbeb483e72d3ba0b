// swift-tools-version: 6.0
import PackageDescription

/// Each target may import only what it lists, and the list runs from the bottom layer up.
let package = Package(
    name: "Daybook",
    targets: [
        .target(name: "CLazy"),
        .target(name: "CICU", dependencies: ["CLazy"]),
        .target(name: "CSnowball", dependencies: ["CLazy"]),
        .target(name: "CCurses", dependencies: ["CLazy"]),
        .systemLibrary(name: "CSQLite"),

        .target(name: "Host"),
        .target(name: "SQLite", dependencies: ["CSQLite", "Host"]),
        .target(name: "Text", dependencies: ["CICU", "CSnowball"]),
        .target(name: "Model", dependencies: ["Host", "Text"]),
        .target(name: "Query", dependencies: ["Host", "Model", "Text"]),
        .target(name: "Index", dependencies: ["CSQLite", "Host", "Model", "SQLite", "Text"]),
        .target(name: "Store", dependencies: ["Host", "Index", "Model", "SQLite", "Text"]),
        .target(name: "Search", dependencies: ["Host", "Index", "Model", "Query", "Store", "Text"]),
        .target(name: "Formats", dependencies: ["Host", "Model", "SQLite", "Text"]),
        .target(name: "ViewModels", dependencies: ["Formats", "Host", "Model", "Search", "Store", "Text"]),
        .target(name: "Terminal", dependencies: ["Host", "Model", "Search", "Store", "Text", "ViewModels"]),
        .target(
            name: "Screen", dependencies: ["CCurses", "Host", "Model", "Search", "Terminal", "Text", "ViewModels"]),
        .target(
            name: "Commands",
            dependencies: [
                "Formats", "Host", "Model", "Screen", "Search", "SQLite", "Store", "Terminal", "Text", "ViewModels",
            ]),
        .executableTarget(name: "daybook", dependencies: ["Commands"]),

        .target(name: "Support", dependencies: ["Model", "Search", "Store", "Text"], path: "Tests/Support"),
        .testTarget(
            name: "ViewModelsTests", dependencies: ["Host", "Model", "Search", "Store", "Support", "ViewModels"]),
        .testTarget(name: "TerminalTests", dependencies: ["Terminal", "Text"]),
        .testTarget(name: "ScreenTests", dependencies: ["Model", "Screen", "Store", "Support"]),
    ],
    swiftLanguageModes: [.v6]
)
