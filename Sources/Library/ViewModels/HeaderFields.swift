import DaybookModel
import DaybookText

/// The fields of an entry's metadata as the editor's header has them: a line for each value.
///
/// What is nested, long, or an app's bookkeeping is not shown, and stays as it is.
struct HeaderFields {
    private static let mostLines: Int = 50
    /// In bytes.
    private static let longestLine: Int = 200

    private(set) var lines: [DraftHeader.Field] = []

    init(_ metadata: JSONObject) {
        let members = Dictionary(grouping: metadata.members) { Field.key($0.key) }
        for member in metadata.members where members[Field.key(member.key)]?.count == 1 {
            guard let values = Self.values(of: member), lines.count + values.count <= Self.mostLines else { continue }
            lines += values.map { (member.key, $0) }
        }
    }

    /// What the lines that came back from the editor change. A template's blank line stays, as a prompt.
    func settings(from typed: [DraftHeader.Field], removingMissing: Bool, isTemplate: Bool) -> [FieldSetting] {
        let before = Dictionary(grouping: lines) { Field.key($0.name) }
        let after = Dictionary(grouping: typed) { Field.key($0.name) }
        let changed = typed.filter { line in
            let key = Field.key(line.name)
            return before[key]?.elementsEqual(after[key] ?? []) { $0.value == $1.value } != true
        }
        let missing = removingMissing ? lines.filter { after[Field.key($0.name)] == nil } : []
        return missing.map { FieldSetting(name: $0.name, value: nil) }
            + changed.map {
                isTemplate && $0.value.isEmpty
                    ? FieldSetting(name: $0.name, value: .null) : FieldSetting(name: $0.name, typed: $0.value)
            }
    }

    /// Nil unless its lines would read back as they were written.
    private static func values(of member: JSONObject.Member) -> [String]? {
        let name = member.key
        let items = member.value.array ?? [member.value]
        let values = items.map { $0 == .null ? "" : $0.string ?? $0.text }
        let isPlain = { (text: String) in
            text.utf8.count <= longestLine && text == text.trimmed && !text.contains(where: \.isNewline)
        }
        guard items.allSatisfy({ $0.array == nil && $0.object == nil }), (values + [name]).allSatisfy(isPlain),
            !name.contains(":"), !Field.key(name).isEmpty, !DraftHeader.fieldNames.contains(name.lowercased()),
            !Fields([name: member.value]).all.contains(where: \.isBookkeeping)
        else { return nil }
        return values
    }
}
