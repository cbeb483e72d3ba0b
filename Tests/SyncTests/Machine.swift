import DaybookModel
import Foundation
import Support
import Testing

/// One computer: the real program, with a journal of its own.
struct Machine {
    static let passphrase = "heron on the north pier"

    var daybook: Binary

    init(joining folder: String? = nil, passphrase: String = Self.passphrase, writing bodies: String...) throws {
        daybook = try Binary()
        for body in bodies { try run("add", body) }
        if let folder { try #require(join(folder, passphrase: passphrase).status == 0) }
    }

    @discardableResult
    func join(_ folder: String, passphrase: String = Self.passphrase) throws -> Binary.Result {
        try daybook.run("config", "sync", folder, environment: ["DAYBOOK_PASSPHRASE_COMMAND": "echo " + passphrase])
    }

    @discardableResult
    func run(_ arguments: String...) throws -> Binary.Result {
        let result = try daybook.run(Binary.path, arguments)
        try #require(result.status != 2, "\(result.errors)")
        return result
    }

    func json(_ arguments: String...) throws -> JSONObject {
        try #require(JSON(parsing: daybook.run(Binary.path, arguments + ["--json"]).output).object)
    }

    func bodies() throws -> [String] {
        try run("export").output.split(separator: "\n").compactMap {
            try JSON(parsing: String($0)).object?["body"]?.string
        }.sorted()
    }

    func holds(_ text: String) throws -> Bool {
        try FileManager.default.subpathsOfDirectory(atPath: daybook.scratch.folder).contains {
            FileManager.default.contents(atPath: daybook.scratch.path($0))?.range(of: Data(text.utf8)) != nil
        }
    }
}

extension Scratch {
    var packs: [String] {
        get throws {
            try FileManager.default.contentsOfDirectory(atPath: folder).filter { $0.hasSuffix(".dbpack") }.sorted()
        }
    }

    func bytes(of name: String) throws -> [UInt8] { Array(try Data(contentsOf: URL(fileURLWithPath: path(name)))) }

    /// As a service does that never passes a removal on.
    func copyPacks(to other: Scratch) throws {
        for name in try Set(packs).subtracting(other.packs) { try other.write(name, bytes(of: name)) }
    }

    func removePacks() throws {
        for name in try packs { try FileManager.default.removeItem(atPath: path(name)) }
    }
}
