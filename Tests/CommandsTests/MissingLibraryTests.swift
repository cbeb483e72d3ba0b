import Support
import Testing

/// The loader takes the first file of a library's name, so an empty one hides the system's.
struct MissingLibraryTests {
    static let packages = [
        "libarchive.so.13": "libarchive13", "libyaml-0.so.2": "libyaml-0-2", "libz.so.1": "zlib1g",
        "libmd4c.so.0": "libmd4c0", "libnettle.so.8": "libnettle8", "libsodium.so.23": "libsodium23",
        "libcurl.so.4": "libcurl4",
    ]

    static let commands = [
        ["add", "Ein *Zaunkönig* in #Köln"], ["import", "2024-03-05.md"], ["import", "notes.tar.gz"],
        ["search", "zaunkonig"], ["show", "1", "--color", "always"], ["list", "--color", "always"],
        ["export", "--format", "jrnl"], ["export", "--format", "html"], ["tags"], ["stats"], ["check"],
    ]

    func prepared() throws -> Binary {
        var binary = try Binary()
        binary.environment["DAYBOOK_PASSPHRASE_COMMAND"] = "echo north pier"
        binary.environment["HF_ENDPOINT"] = "http://127.0.0.1:1"
        try binary.run("add", "--date", "2024-03-01", "A **heron** by the weir in #Zürich.")
        try binary.scratch.write("2024-03-05.md", "---\ntags: [sea]\n---\nA swim.")
        try binary.scratch.write("notes/2024-03-06.md", "Rain.")
        try binary.run("tar", ["-czf", "notes.tar.gz", "notes"])
        return binary
    }

    func hiding(_ library: String, from binary: Binary) throws -> [String: String] {
        try binary.scratch.write("libraries/" + library, "")
        return ["LD_LIBRARY_PATH": binary.scratch.path("libraries")]
    }

    @Test(arguments: packages.keys.sorted())
    func aCommandGivesItsUsualAnswerOrNamesThePackage(library: String) throws {
        let binary = try prepared()
        let environment = try hiding(library, from: binary)
        for command in Self.commands {
            let without = try binary.run(Binary.path, command, environment: environment)
            if without.status == 2 {
                #expect(without.errors.contains("Install the package"), "\(command)")
            } else if command[0] == "add" || command[0] == "import" {
                #expect(without.status == 0, "\(command)")
            } else {
                #expect(try without.output == binary.run(Binary.path, command).output, "\(command)")
            }
        }
    }

    @Test(arguments: [
        ("libarchive.so.13", ["import", "notes.tar.gz"]), ("libyaml-0.so.2", ["import", "2024-03-05.md"]),
        ("libmd4c.so.0", ["show", "1", "--color", "always"]), ("libmd4c.so.0", ["export", "--format", "html"]),
        ("libnettle.so.8", ["encryption", "on"]), ("libsodium.so.23", ["encryption", "on"]),
        ("libcurl.so.4", ["config", "meaning", "on"]),
    ])
    func aCommandThatNeedsTheLibraryIsRefused(library: String, command: [String]) throws {
        let binary = try prepared()
        let result = try binary.run(Binary.path, command, environment: hiding(library, from: binary))
        #expect(result.status == 2)
        #expect(result.errors.contains("package " + (try #require(Self.packages[library]))))
        #expect(try binary.run("search", "--count").output == "1\n")
    }
}
