import DaybookText

// How an entry's fields stand in the journal's columns. Other programs write them too, so reading never fails.

extension EntryDate {
    /// A time without an offset is UTC, as SQLite takes it.
    package init(stored text: UnsafeBufferPointer<UInt8>) {
        if let exact = DateReader.exportedForm(text) {
            self = exact.date(in: .utc)
            return
        }
        let date =
            DateReader.date(from: String(utf8: text)) ?? DateReader.date(from: String(utf8: text.prefix(7)) + "-01")
        self = date?.date(in: .utc) ?? EntryDate(day: .earliest)
    }
}

extension Tags {
    /// A JSON list of strings; failing that, names parted by commas.
    package static func list(stored text: UnsafeBufferPointer<UInt8>) -> [String] {
        guard !text.elementsEqual("[]".utf8) else { return [] }
        if let items = (try? JSON(parsing: text))?.array { return items.map { $0.string ?? $0.text } }
        return list(typed: String(utf8: text))
    }

    /// Names parted by commas.
    package static func list(typed text: String) -> [String] {
        distinct(text.split(separator: ",").map { cleaned(String($0)) })
    }
}

extension JSONObject {
    /// Anything but an object is kept under the key "text".
    package init(stored text: UnsafeBufferPointer<UInt8>) {
        self = (try? JSON(parsing: text))?.object ?? (text.isEmpty ? [:] : ["text": .string(String(utf8: text))])
    }
}
