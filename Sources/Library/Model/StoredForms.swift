import DaybookText

// How an entry's fields stand in the journal's columns. Other programs write them too, so reading never fails.

extension EntryDate {
    /// A time without an offset is UTC, as SQLite takes it.
    package init(stored text: UnsafeBufferPointer<UInt8>) {
        if let exact = EntryDate(asWrittenHere: text) {
            self = exact
            return
        }
        let date =
            DateReader.date(from: String(utf8: text)) ?? DateReader.date(from: String(utf8: text.prefix(7)) + "-01")
        self = date?.date(in: .utc) ?? EntryDate(day: .earliest)
    }

    /// The three layouts that Daybook itself writes, read without allocating.
    private init?(asWrittenHere text: UnsafeBufferPointer<UInt8>) {
        func number(at start: Int, digits: Int = 2) -> Int {
            text[start..<start + digits].reduce(0) { $0 * 10 + Int($1 & 0xF) }
        }
        guard [10, 20, 25].contains(text.count),
            let day = Day(year: number(at: 0, digits: 4), month: number(at: 5), day: number(at: 8))
        else { return nil }
        if text.count == 10 {
            self.init(day: day)
            return
        }
        guard text[16] == UInt8(ascii: ":"), (text.count == 20 ? "Z" : "+-").utf8.contains(text[19]) else { return nil }
        let size = text.count == 20 ? 0 : number(at: 20) * 3600 + number(at: 23) * 60
        let second = number(at: 11) * 3600 + number(at: 14) * 60 + number(at: 17)
        self.init(day: day, secondOfDay: second, in: .fixed(text[19] == UInt8(ascii: "-") ? -size : size))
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
