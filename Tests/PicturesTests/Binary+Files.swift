import DaybookModel
import Foundation
import Support
import Testing

extension Binary {
    static let passphrase = ["DAYBOOK_PASSPHRASE_COMMAND": "echo swifts over the old quarry"]

    /// With these files in its folder.
    init(files: KeyValuePairs<String, String>) throws {
        try self.init()
        for (name, text) in files { try scratch.write(name, text) }
    }

    /// A line for sh that must succeed, in which `daybook` is the program under test.
    @discardableResult
    func sh(_ line: String, sourceLocation: SourceLocation = #_sourceLocation) throws -> String {
        let result = try attempt("set -e; " + line)
        try #require(result.status == 0, "\(result)", sourceLocation: sourceLocation)
        return result.output
    }

    func attempt(_ line: String) throws -> Result {
        try run("sh", ["-c", "daybook() { \"$0\" \"$@\"; }; " + line, Self.path])
    }

    func json(_ arguments: String) throws -> JSONObject {
        try #require(JSON(parsing: sh("daybook --json " + arguments)).object)
    }

    /// "name=content" for each file of the entry.
    func files(of entry: String = "1") throws -> [String] {
        try zip(1..., json("show " + entry)["files"]?.array ?? []).map { number, file in
            try (file.object?["name"]?.string ?? "") + "=" + attempt("daybook show \(entry) --file \(number)").output
        }
    }

    func ids(_ query: String) throws -> [Int] {
        try attempt("daybook --ids " + query).output.split(separator: "\n").compactMap { Int($0) }.sorted()
    }

    func storedNames(of journal: String = "journal.db") -> [String] {
        (try? FileManager.default.contentsOfDirectory(atPath: scratch.path(journal + ".files"))) ?? []
    }

    /// The journal's files whose bytes include the text.
    func holders(of text: String) throws -> String { try attempt("grep -rl '\(text)' journal.db*").output }
}
