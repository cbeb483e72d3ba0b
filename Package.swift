// swift-tools-version: 6.0
import PackageDescription

// A target may import only what lies below it, which `make test` has the build check. Modules carry a prefix, since names
// such as Text, Messages and CSQLite are taken elsewhere.

// Optimising takes three quarters of a build. So only the modules with hot loops are optimised for speed, and those that
// no search or import runs through not at all. A package with such flags cannot be a dependency, so the Makefile asks.
let isTuned: Bool = Context.environment["DAYBOOK_TUNED"] != nil
let hotModules: Set<String> = ["System", "Text", "Index", "Folders", "Meaning", "Search"]
let coldModules: Set<String> = ["Messages", "Pictures", "Screen"]
#if compiler(>=6.3)
    let littleInlining: [String] = ["-Xllvm", "-sil-inline-overall-caller-block-limit=2"]
#else
    let littleInlining: [String] = []
#endif

let icuLibraries: [String] = ["icui18n", "icuuc", "icudata"]

let shims: [Target] = [
    shim("Linux"), shim("Lazy"),
    shim("Startup", uses: ["Linux"]), shim("Kernels", uses: ["Linux"]),

    // These libraries are loaded at their first call.
    shim("Archive", uses: ["Lazy"]), shim("Crypto", uses: ["Lazy", "Linux"]), shim("Curl", uses: ["Lazy"]),
    shim("Curses", uses: ["Lazy"]), shim("MD4C", uses: ["Lazy"]), shim("YAML", uses: ["Lazy"]),
    shim("Zlib", uses: ["Lazy"]),

    // These are linked: nearly every search needs SQLite and Snowball, and the files of the others change their names.
    systemLibrary("SQLite"), systemLibrary("Snowball"), systemLibrary("Libxml2", pkgConfig: "libxml-2.0"),
    shim("XML", uses: ["Libxml2"]), shim("ICU", links: icuLibraries), shim("Calendar", links: icuLibraries),
]

let libraries: [Target] = [
    library("System", shims: ["Lazy", "Linux"]),
    library("SQLite", uses: ["System"], shims: ["SQLite"]),
    library("Text", uses: ["System"], shims: ["Calendar", "ICU", "Snowball"]),
    library("Model", uses: ["System", "Text"]),
    library("Markdown", uses: ["System", "Text"], shims: ["MD4C"]),
    library("Query", uses: ["System", "Text", "Model"]),
    library("Encryption", uses: ["System", "SQLite", "Text", "Model"], shims: ["Crypto", "Linux", "SQLite"]),
    library("Attachments", uses: ["System", "Text", "Model", "Encryption"]),
    library("Embedding", uses: ["System", "Text", "Model"], shims: ["Crypto", "Curl", "Kernels"]),
    library(
        "Formats", uses: ["System", "SQLite", "Text", "Model", "Markdown", "Encryption", "Attachments"],
        shims: ["Archive", "XML", "YAML", "Zlib"]),
    library("Index", uses: ["System", "SQLite", "Text", "Model"], shims: ["Kernels", "SQLite"]),
    library("Store", uses: ["System", "SQLite", "Text", "Model", "Encryption", "Attachments", "Index"]),
    library("Pictures", uses: ["System", "Text", "Model", "Encryption", "Attachments", "Store"]),
    library("Folders", uses: ["System", "Text", "Model", "Formats", "Store"]),
    library("Sync", uses: ["System", "Text", "Model", "Encryption", "Attachments", "Store"], shims: ["Zlib"]),
    library("Meaning", uses: ["System", "SQLite", "Text", "Model", "Embedding", "Index", "Store"]),
    library(
        "Search", uses: ["System", "Text", "Model", "Query", "Embedding", "Index", "Store", "Meaning"],
        shims: ["Kernels"]),
    library(
        "Transfer",
        uses: ["System", "Text", "Model", "Encryption", "Attachments", "Formats", "Store", "Pictures", "Search"]),
    library(
        "ViewModels",
        uses: [
            "System", "Text", "Model", "Markdown", "Query", "Attachments", "Embedding", "Store", "Folders", "Sync",
            "Meaning",
            "Search",
        ]),
]

let faces: [Target] = [
    module(
        "Messages", in: "Sources",
        uses: [
            "System", "SQLite", "Text", "Model", "Query", "Encryption", "Attachments", "Embedding", "Formats", "Index",
            "Store",
            "Folders", "Sync", "Meaning", "Search", "Transfer", "ViewModels",
        ]),
    module(
        "Kit", in: "Sources",
        uses: [
            "System", "Text", "Model", "Encryption", "Attachments", "Store", "Folders", "Sync", "Search", "ViewModels",
            "Messages",
        ]),
    program(
        "Terminal",
        uses: [
            "System", "Text", "Model", "Markdown", "Store", "Folders", "Sync", "Search", "Transfer", "ViewModels",
            "Messages",
        ]),
    program(
        "Screen",
        uses: [
            "System", "Text", "Model", "Markdown", "Store", "Pictures", "Folders", "Search", "ViewModels", "Messages",
            "Terminal",
        ],
        shims: ["Curses"]),
    program(
        "Commands",
        uses: [
            "System", "SQLite", "Text", "Model", "Query", "Encryption", "Attachments", "Embedding", "Formats", "Store",
            "Pictures", "Folders", "Sync", "Meaning", "Search", "Transfer", "ViewModels", "Messages", "Terminal",
            "Screen",
        ]),
]

let executables: [Target] = [
    .executableTarget(
        name: "daybook", dependencies: modules(["Commands"], shims: ["Startup"]), path: "Sources/Program/daybook"),
    .executableTarget(name: "excerpts", dependencies: modules(["Kit"]), path: "Examples/Excerpts"),
    .executableTarget(
        name: "keystrokes",
        dependencies: modules(["System", "Model", "Store", "Search", "ViewModels", "Messages"], shims: ["Startup"]),
        path: "Benchmark/Keystrokes"),
]

let tests: [Target] = [
    .target(name: "Support", dependencies: modules(["Text", "Model", "Store", "Search"]), path: "Tests/Support"),
    test("Text"), test("Model"), test("Markdown"), test("Query"), test("Encryption"), test("Embedding"),
    test("Formats"), test("Store"), test("Folders"), test("Sync"), test("Meaning"), test("Search"), test("ViewModels"),
    test("Pictures"), test("Terminal"), test("Screen"), test("Commands"), test("Kit", runs: ["excerpts"]),
]

// Only `make fuzz` can link these, since libFuzzer brings their `main`.
let fuzzers: [Target] = [
    .target(name: "FuzzReaders", dependencies: modules(["System", "Model", "Query", "Formats"]), path: "Fuzz/Readers"),
    .executableTarget(name: "fuzz", dependencies: ["FuzzReaders"], path: "Fuzz/Main"),
]
let isFuzzing: Bool = Context.environment["DAYBOOK_FUZZ"] != nil

let package = Package(
    name: "Daybook", products: [.library(name: "DaybookKit", targets: ["DaybookKit"])],
    targets: shims + libraries + faces + executables + (isFuzzing ? fuzzers : tests), swiftLanguageModes: [.v6])

func modules(_ names: [String], shims: [String] = []) -> [Target.Dependency] {
    names.map { .target(name: "Daybook" + $0) } + shims.map { .target(name: "CDaybook" + $0) }
}

func shim(_ name: String, uses shims: [String] = [], links libraries: [String] = []) -> Target {
    .target(
        name: "CDaybook" + name, dependencies: modules([], shims: shims), path: "Sources/Shims/" + name,
        linkerSettings: libraries.map { .linkedLibrary($0) })
}

func systemLibrary(_ name: String, pkgConfig: String? = nil) -> Target {
    .systemLibrary(name: "CDaybook" + name, path: "Sources/Shims/" + name, pkgConfig: pkgConfig)
}

func module(_ name: String, in folder: String, uses: [String], shims: [String] = []) -> Target {
    let optimisation = coldModules.contains(name) ? ["-Onone"] : ["-Osize"] + littleInlining
    return .target(
        name: "Daybook" + name, dependencies: modules(uses, shims: shims), path: folder + "/" + name,
        swiftSettings: isTuned && !hotModules.contains(name) ? [.unsafeFlags(optimisation)] : [])
}

func library(_ name: String, uses: [String] = [], shims: [String] = []) -> Target {
    module(name, in: "Sources/Library", uses: uses, shims: shims)
}

func program(_ name: String, uses: [String], shims: [String] = []) -> Target {
    module(name, in: "Sources/Program", uses: uses, shims: shims)
}

/// Through Messages, a test may look into any library and at the words of any error.
func test(_ name: String, runs programs: [String] = []) -> Target {
    let others = (["Support"] + programs).map { Target.Dependency.target(name: $0) }
    return .testTarget(name: name + "Tests", dependencies: modules([name, "Messages"]) + others)
}
