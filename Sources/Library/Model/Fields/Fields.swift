import DaybookText

/// An entry's metadata as a flat list of named values. Each item of a list is a field, and what is null or blank is none.
package struct Fields: Equatable, Sendable {
    package private(set) var all: [Field] = []

    package init(_ metadata: JSONObject) {
        add(.object(metadata), at: [], isBookkeeping: false)
    }

    /// Those of the metadata, and then those that are written in the body.
    package init(of entry: Entry) {
        self.init(entry.metadata)
        all += entry.body.withBytes(InlineFields.all)
    }

    /// The same from the stored texts, with those of its files. Whatever is not a JSON object has no fields.
    package init(json: UnsafeBufferPointer<UInt8>, body: UnsafeBufferPointer<UInt8>) {
        let isEmpty = json.count <= "{}".utf8.count
        var metadata = (isEmpty ? nil : try? JSON(parsing: json).object) ?? JSONObject()
        let files = metadata.takeFiles()
        self.init(metadata)
        all += files.fields
        all += InlineFields.all(in: body)
    }

    /// Those that bare words find. A value that stands twice is given once.
    package var readable: [Field] {
        all.filter(\.isReadable).distinct(by: \.value)
    }

    /// The distinct values of a name, which is what counting by it wants. A name that holds others, as `weather` may,
    /// has the first of them that can be read.
    package func values(named name: String) -> [String] { named(name).map(\.value).distinct() }

    /// The same as fields, with any repeats.
    package func named(_ name: String) -> [Field] {
        let key = Field.key(name)
        let found = all.filter { Field.key($0.name) == key }
        guard found.isEmpty, let inner = all.first(where: { $0.isReadable && $0.isUnder(key) }) else { return found }
        return [inner]
    }

    private mutating func add(_ json: JSON, at path: [String], isBookkeeping: Bool) {
        switch json {
        case .null:
            break
        case .bool(let truth):
            all.append(Field(path: path, value: String(truth), isReadable: false))
        case .number(let digits):
            all.append(Field(path: path, value: digits, isReadable: false))
        case .string(let text):
            guard !text.isBlank else { break }
            let value = text.trimmed
            all.append(Field(path: path, value: value, isReadable: !isBookkeeping && Bookkeeping.isProse(value)))
        case .array(let items):
            for item in items { add(item, at: path, isBookkeeping: isBookkeeping) }
        case .object(let object):
            for member in object.members {
                add(
                    member.value, at: path + [member.key], isBookkeeping: isBookkeeping || Bookkeeping.names(member.key)
                )
            }
        }
    }
}
