import DaybookText

/// A JSON value that keeps the order of keys and the digits of numbers, so that it is written as it was read.
package enum JSON: Equatable, Sendable {
    case null
    case bool(Bool)
    case number(String)
    case string(String)
    case array([JSON])
    case object(JSONObject)

    package static func integer(_ value: Int) -> JSON { .number(String(value)) }
    package static func real(_ value: Double) -> JSON { value.isFinite ? .number(String(value)) : .null }
    package static func strings(_ values: [String]) -> JSON { .array(values.map(JSON.string)) }

    package var string: String? { if case .string(let text) = self { text } else { nil } }
    package var array: [JSON]? { if case .array(let items) = self { items } else { nil } }
    package var object: JSONObject? { if case .object(let object) = self { object } else { nil } }

    /// On one line, with every control character escaped.
    package var text: String {
        var bytes: [UInt8] = []
        write(to: &bytes)
        return String(decoding: bytes, as: UTF8.self)
    }

    private func write(to bytes: inout [UInt8]) {
        switch self {
        case .null: bytes += "null".utf8
        case .bool(let value): bytes += String(value).utf8
        case .number(let digits): bytes += digits.utf8
        case .string(let text): Self.write(text, to: &bytes)
        case .array(let items):
            bytes += "[".utf8
            for (index, item) in items.enumerated() {
                if index > 0 { bytes += ", ".utf8 }
                item.write(to: &bytes)
            }
            bytes += "]".utf8
        case .object(let object):
            bytes += "{".utf8
            for (index, member) in object.members.enumerated() {
                if index > 0 { bytes += ", ".utf8 }
                Self.write(member.key, to: &bytes)
                bytes += ": ".utf8
                member.value.write(to: &bytes)
            }
            bytes += "}".utf8
        }
    }

    private static func write(_ text: String, to bytes: inout [UInt8]) {
        bytes.append(0x22)
        text.withBytes { text in
            var copied = 0
            var offset = 0
            while offset < text.count {
                let byte = text[offset]
                guard byte < 0x20 || byte == 0x22 || byte == 0x5C || byte == 0x7F || byte == 0xC2 || byte == 0xE2 else {
                    offset += 1
                    continue
                }
                let (scalar, length) = text.scalar(at: offset)
                if let escape = escape(for: scalar) {
                    bytes += text[copied..<offset]
                    bytes += escape.utf8
                    copied = offset + length
                }
                offset += length
            }
            bytes += text[copied...]
        }
        bytes.append(0x22)
    }

    /// Beyond what JSON demands: codes that a terminal obeys, and separators that some readers split lines at.
    private static func escape(for scalar: UInt32) -> String? {
        switch scalar {
        case 0x22: "\\\""
        case 0x5C: "\\\\"
        case 0x0A: "\\n"
        case 0x0D: "\\r"
        case 0x09: "\\t"
        case ..<0xA0, 0x2028, 0x2029: "\\u" + String(scalar | 0x10000, radix: 16).dropFirst()
        default: nil
        }
    }
}

/// The members of a JSON object, in order.
package struct JSONObject: Equatable, Sendable, ExpressibleByDictionaryLiteral {
    package struct Member: Equatable, Sendable {
        package let key: String
        package var value: JSON

        package init(_ key: String, _ value: JSON) {
            self.key = key
            self.value = value
        }
    }

    package var members: [Member]

    package init(members: [Member] = []) {
        self.members = members
    }

    package init(dictionaryLiteral elements: (String, JSON)...) {
        members = elements.map { Member($0, $1) }
    }

    package var isEmpty: Bool { members.isEmpty }
    package var text: String { JSON.object(self).text }

    package subscript(key: String) -> JSON? {
        get { members.last { $0.key == key }?.value }
        set {
            if let newValue, let index = members.lastIndex(where: { $0.key == key }) {
                members[index].value = newValue
            } else {
                members.removeAll { $0.key == key }
                if let newValue { members.append(Member(key, newValue)) }
            }
        }
    }
}
