import Foundation
import Support
import Testing

extension Binary {
    static func withSample() throws -> Binary {
        let daybook = try Binary()
        try #require(try daybook.run("sample").status == 0)
        return daybook
    }

    /// With these texts as the entries 1, 2, 3 and so on, a day apart in January 2020.
    static func with(_ bodies: String...) throws -> Binary {
        let daybook = try Binary()
        for (index, body) in bodies.enumerated() {
            try #require(try daybook.run("add", body, "--date", "\(index + 1) January 2020").status == 0)
        }
        return daybook
    }

    var hasJournal: Bool { FileManager.default.fileExists(atPath: journalPath) }

    func object(_ arguments: String..., environment: [String: String] = [:]) throws -> [String: Any] {
        try json(arguments, environment: environment)
    }

    func list(_ arguments: String...) throws -> [[String: Any]] {
        try json(arguments, environment: [:])
    }

    func ids(_ arguments: String...) throws -> [Int] {
        try run(Self.path, ["--ids"] + arguments).lines.compactMap { Int($0) }
    }

    private func json<Value>(_ arguments: [String], environment: [String: String]) throws -> Value {
        let result = try run(Self.path, ["--json"] + arguments, environment: environment)
        let value = try? JSONSerialization.jsonObject(with: Data(result.output.utf8))
        return try #require(value as? Value, "\(result)")
    }
}

extension Binary.Result {
    var lines: [String] { output.split(separator: "\n").map(String.init) }
}

extension [String: Any] {
    var results: [[String: Any]] { self["results"] as? [[String: Any]] ?? [] }

    /// Those of these space-separated keys that it does not have.
    func lacking(_ keys: String) -> [String] {
        keys.split(separator: " ").map(String.init).filter { self[$0] == nil }
    }
}
