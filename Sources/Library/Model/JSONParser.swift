import DaybookSystem
import DaybookText

/// Text that is not JSON.
package enum JSONError: Fact, Equatable {
    package enum Token: Equatable, Sendable {
        case value, key, colon, closingQuote, escape, hexDigit, end
        case opener(Unicode.Scalar)
        case commaOr(Unicode.Scalar)
    }

    case cutShort
    /// The byte counts from 1, within the record.
    case broken(expecting: Token, atByte: Int?)

    package var kind: ErrorKind { .badInput }
}

extension JSON {
    /// Reads exactly one value. The caller adds the place to an error.
    package init(parsing bytes: UnsafeBufferPointer<UInt8>) throws {
        var parser = JSONParser(bytes: bytes)
        self = try parser.value(depth: 0)
        guard parser.peek() == nil else { throw parser.problem(expecting: .end) }
    }

    package init(parsing text: String) throws {
        self = try text.withBytes { try JSON(parsing: $0) }
    }
}

private struct JSONParser {
    let bytes: UnsafeBufferPointer<UInt8>
    var offset: Int = 0

    mutating func value(depth: Int) throws -> JSON {
        switch peek() {
        case UInt8(ascii: "\""):
            return .string(try string())
        case UInt8(ascii: "{"):
            var members: [JSONObject.Member] = []
            try list(closedBy: "}", depth: depth) { parser in
                guard parser.peek() == UInt8(ascii: "\"") else { throw parser.problem(expecting: .key) }
                let key = try parser.string()
                guard parser.take(":") else { throw parser.problem(expecting: .colon) }
                members.append(JSONObject.Member(key, try parser.value(depth: depth + 1)))
            }
            return .object(JSONObject(members: members))
        case UInt8(ascii: "["):
            var items: [JSON] = []
            try list(closedBy: "]", depth: depth) { items.append(try $0.value(depth: depth + 1)) }
            return .array(items)
        default:
            return take(word: "true")
                ? .bool(true) : take(word: "false") ? .bool(false) : take(word: "null") ? .null : try number()
        }
    }

    /// The next byte that is not white space.
    mutating func peek() -> UInt8? {
        while offset < bytes.count {
            let byte = bytes[offset]
            guard byte == 0x20 || byte == 0x0A || byte == 0x0D || byte == 0x09 else { return byte }
            offset += 1
        }
        return nil
    }

    func problem(expecting wanted: JSONError.Token) -> JSONError {
        offset < bytes.count ? .broken(expecting: wanted, atByte: offset + 1) : .cutShort
    }

    private mutating func list(closedBy closer: Unicode.Scalar, depth: Int, item: (inout JSONParser) throws -> Void)
        throws
    {
        guard depth < Limits.nestingDepth else { throw LimitError.nesting }
        offset += 1
        if take(closer) { return }
        repeat { try item(&self) } while take(",")
        guard take(closer) else { throw problem(expecting: .commaOr(closer)) }
    }

    private mutating func take(_ sign: Unicode.Scalar) -> Bool {
        guard peek() == UInt8(ascii: sign) else { return false }
        offset += 1
        return true
    }

    private mutating func take(word: String) -> Bool {
        guard bytes[offset...].starts(with: word.utf8) else { return false }
        offset += word.utf8.count
        return true
    }

    private mutating func number() throws -> JSON {
        let start = offset
        _ = take(word: "-")
        if !take(word: "0") { try digits() }
        if take(word: ".") { try digits() }
        if take(word: "e") || take(word: "E") {
            _ = take(word: "+") || take(word: "-")
            try digits()
        }
        return .number(String(utf8: bytes[start..<offset]))
    }

    private mutating func digits() throws {
        let count = bytes[offset...].prefix(while: \.isASCIIDigit).count
        guard count > 0 else { throw problem(expecting: .value) }
        offset += count
    }

    private mutating func string() throws -> String {
        offset += 1
        var unescaped: [UInt8] = []
        while true {
            let start = offset
            offset = bytes.firstIndex(of: 0x22, or: 0x5C, from: start) ?? bytes.count
            guard offset < bytes.count else { throw problem(expecting: .closingQuote) }
            let run = UnsafeBufferPointer(rebasing: bytes[start..<offset])
            offset += 1
            if bytes[offset - 1] == 0x22 {
                return unescaped.isEmpty ? String(utf8: run) : String(utf8: unescaped + run)
            }
            unescaped += run
            UTF8.encode(try escapedScalar()) { unescaped.append($0) }
        }
    }

    private mutating func escapedScalar() throws -> Unicode.Scalar {
        guard offset < bytes.count else { throw problem(expecting: .escape) }
        let letter = Unicode.Scalar(bytes[offset])
        offset += 1
        switch letter {
        case "n": return "\n"
        case "r": return "\r"
        case "t": return "\t"
        case "b": return "\u{8}"
        case "f": return "\u{C}"
        case "\"", "\\", "/": return letter
        case "u":
            let first = try codeUnit()
            let afterFirst = offset
            if first & 0xFC00 == 0xD800, take(word: "\\u") {
                let second = try codeUnit()
                if second & 0xFC00 == 0xDC00,
                    let pair = Unicode.Scalar(0x10000 + (first & 0x3FF) << 10 + second & 0x3FF)
                {
                    return pair
                }
                offset = afterFirst
            }
            return Unicode.Scalar(first) ?? "\u{FFFD}"
        default:
            offset -= 1
            throw problem(expecting: .escape)
        }
    }

    private mutating func codeUnit() throws -> UInt32 {
        var value: UInt32 = 0
        for _ in 0..<4 {
            guard offset < bytes.count, let digit = Character(Unicode.Scalar(bytes[offset])).hexDigitValue else {
                throw problem(expecting: .hexDigit)
            }
            value = value << 4 | UInt32(digit)
            offset += 1
        }
        return value
    }
}
