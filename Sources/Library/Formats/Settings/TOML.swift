import DaybookModel
import DaybookSystem
import DaybookText

/// Reads the TOML of front matter into JSON values. Dates stay text, a table's keys become "table.key", and an array
/// of tables is a list of objects.
struct TOML {
    private struct Malformed: Error {}

    /// The keys under one header.
    private struct Table {
        let name: String
        let isListItem: Bool
        var members: [JSONObject.Member] = []
    }

    private static let longestKey: Int = 200

    private var rest: ArraySlice<UInt8>

    /// Nil if the text is not TOML. Throws past a limit.
    static func parse(_ text: String) throws -> JSON? {
        var reader = TOML(rest: Array(text.utf8)[...])
        do {
            return .object(object(of: try reader.tables()))
        } catch is Malformed {
            return nil
        }
    }

    private static func object(of tables: [Table]) -> JSONObject {
        var object = JSONObject()
        var lists: [String: [JSONObject]] = [:]
        var listNames: [String] = []
        for table in tables {
            let steps = table.name.parts(between: ".")
            // "[fruit.colour]" belongs to the last "[[fruit]]".
            let owner = steps.indices.dropFirst().lazy.map { steps[..<$0].joined(separator: ".") }.first {
                lists[$0] != nil
            }
            if let owner, let last = lists[owner]?.indices.last, !table.isListItem {
                let prefix = table.name.dropping(bytes: owner.utf8.count + 1) + "."
                lists[owner]?[last].members += table.members.map { .init(prefix + $0.key, $0.value) }
            } else if table.isListItem {
                if lists[table.name] == nil { listNames.append(table.name) }
                lists[table.name, default: []].append(JSONObject(members: table.members))
            } else {
                let prefix = table.name.isEmpty ? "" : table.name + "."
                object.members += table.members.map { .init(prefix + $0.key, $0.value) }
            }
        }
        object.members += listNames.map { .init($0, .array(lists[$0, default: []].map(JSON.object))) }
        return object
    }

    private mutating func tables() throws -> [Table] {
        var tables = [Table(name: "", isListItem: false)]
        while skipBlank() {
            if take("[") {
                let isListItem = take("[")
                tables.append(Table(name: try key(), isListItem: isListItem))
                guard take(isListItem ? "]]" : "]") else { throw Malformed() }
            } else {
                tables[tables.count - 1].members.append(try member(depth: 1))
            }
        }
        return tables
    }

    private mutating func member(depth: Int) throws -> JSONObject.Member {
        let key = try key()
        guard take("=") else { throw Malformed() }
        return JSONObject.Member(key, try value(depth: depth))
    }

    /// Its parts may be quoted, and are joined by dots.
    private mutating func key() throws -> String {
        var parts: [String] = []
        repeat {
            skipSpaces()
            if let quote = ["\"", "'"].first(where: { take($0) }) {
                parts.append(try string(closedBy: quote))
            } else {
                parts.append(take(until: ".=]\n").trimmed)
                guard parts.last != "" else { throw Malformed() }
            }
            skipSpaces()
        } while take(".")
        let key = parts.joined(separator: ".")
        guard key.utf8.count < Self.longestKey else { throw Malformed() }
        return key
    }

    private mutating func value(depth: Int) throws -> JSON {
        guard depth <= Limits.nestingDepth else { throw LimitError.nesting }
        skipSpaces()
        for quote in ["\"\"\"", "'''", "\"", "'"] where take(quote) { return .string(try string(closedBy: quote)) }
        if take("[") { return .array(try list(closedBy: "]") { try $0.value(depth: depth + 1) }) }
        if take("{") {
            return .object(JSONObject(members: try list(closedBy: "}") { try $0.member(depth: depth + 1) }))
        }
        let word = take(until: ",]}#\n").trimmed
        guard !word.isEmpty else { throw Malformed() }
        return Self.number(word) ?? JSON(bare: word)
    }

    /// The forms that JSON lacks, such as "+1_000" and "0xFF".
    private static func number(_ word: String) -> JSON? {
        let digits = String(word.drop { $0 == "+" }.filter { $0 != "_" })
        if let radix = ["0x": 16, "0o": 8, "0b": 2][String(digits.prefix(2))] {
            return Int(digits.dropFirst(2), radix: radix).map(JSON.integer)
        }
        return JSON(bare: digits) == .number(digits) ? .number(digits) : nil
    }

    private mutating func list<Item>(closedBy closer: String, item: (inout TOML) throws -> Item) throws -> [Item] {
        var items: [Item] = []
        while skipBlank() {
            if take(closer) { return items }
            items.append(try item(&self))
            if skipBlank() { _ = take(",") }
        }
        throw Malformed()
    }

    private mutating func string(closedBy quote: String) throws -> String {
        let isLong = quote.utf8.count == 3
        if isLong { _ = take("\n") }
        var bytes: [UInt8] = []
        while !take(quote) {
            guard let byte = rest.popFirst(), isLong || byte != 0x0A else { throw Malformed() }
            if byte == 0x5C && quote.opens(with: "\"") { bytes += try escape().utf8 } else { bytes.append(byte) }
        }
        // Up to two quotes may stand just inside the three that close.
        let sign = String(quote.prefix(1))
        for _ in 0..<2 where isLong && take(sign) { bytes += sign.utf8 }
        return String(utf8: bytes)
    }

    private mutating func escape() throws -> String {
        guard let letter = rest.popFirst() else { throw Malformed() }
        switch Unicode.Scalar(letter) {
        case "\n", " ", "\t":
            rest = rest.drop { $0 <= 0x20 }
            return ""
        case "u", "U":
            let digits = rest.prefix(letter == UInt8(ascii: "u") ? 4 : 8)
            rest = rest.dropFirst(digits.count)
            guard let scalar = UInt32(String(utf8: digits), radix: 16).flatMap(Unicode.Scalar.init) else {
                throw Malformed()
            }
            return String(scalar)
        default:
            guard let text = try? JSON(parsing: "\"\\\(Unicode.Scalar(letter))\"").string else { throw Malformed() }
            return text
        }
    }

    private mutating func skipSpaces() {
        rest = rest.drop { $0 == 0x20 || $0 == 0x09 }
    }

    /// Skips white space and comments. False at the end.
    private mutating func skipBlank() -> Bool {
        while true {
            rest = rest.drop { $0 <= 0x20 }
            guard take("#") else { return !rest.isEmpty }
            _ = take(until: "\n")
        }
    }

    private mutating func take(_ text: String) -> Bool {
        guard rest.starts(with: text.utf8) else { return false }
        rest = rest.dropFirst(text.utf8.count)
        return true
    }

    private mutating func take(until stops: String) -> String {
        let bytes = rest.prefix { !stops.utf8.contains($0) }
        rest = rest.dropFirst(bytes.count)
        return String(utf8: bytes)
    }
}
