import DaybookModel
import DaybookSystem
import DaybookText

/// Reads the TOML of front matter into JSON values. Dates stay text, and a table's keys become "table.key".
struct TOML {
    private struct Malformed: Error {}

    private var rest: ArraySlice<UInt8>

    /// Nil if the text is not TOML. Throws past a limit.
    static func parse(_ text: String) throws -> JSON? {
        var reader = TOML(rest: Array(text.utf8)[...])
        do {
            return .object(try reader.document())
        } catch is Malformed {
            return nil
        }
    }

    private mutating func document() throws -> JSONObject {
        var object = JSONObject()
        var table = ""
        while skipBlank() {
            if take("[") {
                table = take(until: "\n#").filter { !"[]\" ".contains($0) } + "."
                guard table.utf8.count < 200 else { throw Malformed() }
            } else {
                object.members.append(try member(prefix: table, depth: 1))
            }
        }
        return object
    }

    private mutating func member(prefix: String, depth: Int) throws -> JSONObject.Member {
        let key = take(until: "=\n").trimmed.filter { $0 != "\"" && $0 != "'" }
        guard !key.isEmpty, take("=") else { throw Malformed() }
        return JSONObject.Member(prefix + key, try value(depth: depth))
    }

    private mutating func value(depth: Int) throws -> JSON {
        guard depth <= Limits.nestingDepth else { throw LimitError.nesting }
        rest = rest.drop { $0 == 0x20 || $0 == 0x09 }
        for quote in ["\"\"\"", "'''", "\"", "'"] where take(quote) { return .string(try string(closedBy: quote)) }
        if take("[") { return .array(try list(closedBy: "]") { try $0.value(depth: depth + 1) }) }
        if take("{") {
            return .object(JSONObject(members: try list(closedBy: "}") { try $0.member(prefix: "", depth: depth + 1) }))
        }
        let word = take(until: ",]}#\n").trimmed
        guard !word.isEmpty else { throw Malformed() }
        return JSON(bare: word)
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
        return String(utf8: bytes)
    }

    private mutating func escape() throws -> String {
        guard let letter = rest.popFirst() else { throw Malformed() }
        switch Unicode.Scalar(letter) {
        case "\n", " ":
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
