import DaybookSystem
import DaybookText

/// `KEY=VALUE`, to be put into an entry's metadata. With no value, it takes the key out.
package struct FieldSetting: Equatable, Sendable {
    package let name: String
    package let value: JSON?

    package init(parsing text: String) throws {
        guard let equals = text.utf8.firstIndex(of: UInt8(ascii: "=")) else { throw FieldError.noValue(text) }
        name = String(utf8: text.utf8[..<equals]).trimmed
        guard !Field.key(name).isEmpty else { throw FieldError.noName(text) }
        value = Self.value(of: String(utf8: text.utf8[equals...].dropFirst()).trimmed)
    }

    /// `value` is as a person types it.
    package init(name: String, typed value: String) {
        self.name = name
        self.value = Self.value(of: value)
    }

    package init(name: String, value: JSON?) {
        self.name = name
        self.value = value
    }

    /// A number or a truth value is stored as one, so that other programs can reckon with it. "007" stays text.
    private static func value(of text: String) -> JSON? {
        guard !text.isEmpty else { return nil }
        switch try? JSON(parsing: text) {
        case .number(let digits)? where Field.number(in: digits) != nil: return .number(digits)
        case .bool(let truth)?: return .bool(truth)
        default: return .string(text)
        }
    }
}

package enum FieldError: Fact, Equatable {
    case noValue(String)
    case noName(String)

    package var kind: ErrorKind { .badInput }
}

extension JSONObject {
    /// A key that is there keeps its place and its spelling. One that is set several times becomes a list.
    package mutating func apply(_ settings: [FieldSetting]) {
        for setting in settings.distinct(by: { Field.key($0.name) }) {
            let key = Field.key(setting.name)
            let values = settings.filter { Field.key($0.name) == key }.compactMap(\.value)
            guard let value = values.count > 1 ? JSON.array(values) : values.first else {
                remove(key)
                continue
            }
            if !replace(key, with: value) { members.append(Member(setting.name, value)) }
        }
    }

    /// At every depth, since nested keys go by their last names.
    private mutating func remove(_ key: String) {
        members.removeAll { Field.key($0.key) == key }
        for index in members.indices {
            guard var inner = members[index].value.object else { continue }
            inner.remove(key)
            members[index].value = .object(inner)
        }
    }

    /// The outermost key of that name. False if there is no such key.
    private mutating func replace(_ key: String, with value: JSON) -> Bool {
        if let first = members.firstIndex(where: { Field.key($0.key) == key }) {
            let name = members[first].key
            members.removeAll { Field.key($0.key) == key }
            members.insert(Member(name, value), at: first)
            return true
        }
        for index in members.indices {
            guard var inner = members[index].value.object, inner.replace(key, with: value) else { continue }
            members[index].value = .object(inner)
            return true
        }
        return false
    }
}
