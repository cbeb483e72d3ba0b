import DaybookModel

extension RecordMapper {
    /// The fields of one record, from which each role takes its best.
    struct Row {
        private struct Field {
            let role: FieldRole?
            let rank: Int
            var isTaken: Bool
        }

        private var members: [JSONObject.Member]
        private var fields: [Field]

        init(_ object: JSONObject, role: (String) -> (role: FieldRole, rank: Int)?) {
            members = object.members
            fields = members.map { member in
                let known = role(member.key)
                // Core Data gives sub-entities namesake columns, all empty but one.
                let isEmpty = member.value == .null || (known != nil && member.value == .string(""))
                return Field(role: known?.role, rank: known?.rank ?? 0, isTaken: isEmpty)
            }
        }

        var unclaimed: [JSONObject.Member] { fields.indices.filter { !fields[$0].isTaken }.map { members[$0] } }

        /// Adds a field for the metadata.
        mutating func keep(_ member: JSONObject.Member) {
            members.append(member)
            fields.append(Field(role: nil, rank: 0, isTaken: false))
        }

        mutating func drop(_ key: String) {
            for index in members.indices where members[index].key == key { fields[index].isTaken = true }
        }

        func value(_ role: FieldRole) -> JSON? { best(role).map { members[$0].value } }

        /// Takes the best field for `role`, if `convert` can read it.
        mutating func take<Value>(_ role: FieldRole, as convert: (JSON) -> Value?) -> Value? {
            guard let index = best(role), let value = convert(members[index].value) else { return nil }
            fields[index].isTaken = true
            return value
        }

        /// Takes the lists of short strings, but for those of files and links.
        mutating func takeListsOfWords() -> [String] {
            var words: [String] = []
            for index in fields.indices where !fields[index].isTaken {
                let member = members[index]
                guard let items = member.value.array, case let names = items.compactMap(\.string),
                    names.count == items.count, names.allSatisfy({ $0.utf8.count <= 100 && !$0.isUUID }),
                    !member.key.normalizedName.has(anyOf: [
                        "photo", "image", "file", "attach", "media", "url", "path", "link",
                    ])
                else { continue }
                words += names
                fields[index].isTaken = true
            }
            return words
        }

        private func best(_ role: FieldRole) -> Int? {
            var best: Int?
            for index in fields.indices where fields[index].role == role && !fields[index].isTaken {
                if best.map({ fields[index].rank < fields[$0].rank }) ?? true { best = index }
            }
            return best
        }
    }
}
