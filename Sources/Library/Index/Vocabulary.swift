import DaybookSQLite
import DaybookSystem
import DaybookText

/// The journal's terms, filed under the keys that lead to them. A term may outlast its last entry.
///
/// A section is a sorted list of lines, "key TAB term", kept a few hundred to a row so that scanning all is quick.
/// The term is left out where it equals the key.
package struct Vocabulary {
    package enum Section {
        /// Keyed by the spelling without accents.
        case spellings
        /// Keyed like the spellings.
        case tags
        /// The terms that `FieldTerm` makes.
        case fields
        /// Keyed by stem. A term that is its own stem is not listed.
        case stems(Language)
        /// Other ways in which a key is written here; see `Variants`.
        case variants

        fileprivate var name: String {
            switch self {
            case .spellings: "spellings"
            case .tags: "tags"
            case .fields: "fields"
            case .stems(let language): "stems " + language.code
            case .variants: "variants"
            }
        }
    }

    typealias Line = [UInt8]

    private static let rowSize: Int = 3800
    /// When it is set, lookups leave out the terms that fail it.
    package var isVisible: ((Term) throws -> Bool)?
    /// When it is set, `variants(of:)` leaves out those that fail it.
    package var isVariantVisible: ((_ key: Term, _ variant: Term) throws -> Bool)?
    private let database: Database
    private let table: String
    private let selectRows: String

    init(_ database: Database, schema: String) {
        self.database = database
        table = schema + ".vocabulary"
        selectRows = "SELECT lines, last FROM \(table) WHERE shelf = ? AND last >= ? ORDER BY last"
    }

    package func terms(on section: Section, key: Term) throws -> [Term] {
        try terms(on: section, keyPrefix: key + [0x09])
    }

    package func terms(on section: Section, keyPrefix: Term = []) throws -> [Term] {
        try terms(on: section, keyPrefix: keyPrefix) { _ in true }
    }

    /// The terms whose key starts with `keyPrefix` and passes the test.
    package func terms(
        on section: Section, keyPrefix: Term = [], where isWanted: (UnsafeBufferPointer<UInt8>) -> Bool
    ) throws -> [Term] {
        var terms: [Term] = []
        try scanRows(of: section, from: keyPrefix) { lines in
            var start = Self.firstLine(notBefore: keyPrefix, in: lines)
            while start < lines.count {
                guard keyPrefix.isEmpty || lines[start...].starts(with: keyPrefix) else { return false }
                start = Self.readLine(at: start, of: lines, into: &terms, if: isWanted)
            }
            return true
        }
        return try visible(terms)
    }

    /// The other ways in which entries write the key; see `Variants`.
    package func variants(of key: Term) throws -> [Term] {
        try terms(on: .variants, key: key).filter { try isVariantVisible?(key, $0) ?? true }
    }

    /// The terms whose key holds those bytes and passes the test. It reads the whole section, but not line by line.
    package func spellings(holding part: Term, where isWanted: (UnsafeBufferPointer<UInt8>) -> Bool) throws -> [Term] {
        var terms: [Term] = []
        try scanRows(of: .spellings, from: []) { lines in
            var next = 0
            while let found = lines.firstIndex(of: part, from: next) {
                let start = lines[..<found].lastIndex(of: 0x0A).map { $0 + 1 } ?? 0
                next = Self.readLine(at: start, of: lines, into: &terms, if: isWanted)
            }
            return true
        }
        return try visible(terms)
    }

    /// The terms whose key passes both tests. The sieve is so cheap that it should turn most keys down.
    package func spellings(passing sieve: LetterSieve, where isWanted: (UnsafeBufferPointer<UInt8>) -> Bool) throws
        -> [Term]
    {
        var terms: [Term] = []
        try scanRows(of: .spellings, from: []) { lines in
            sieve.forEachPassingLine(of: lines) { _ = Self.readLine(at: $0, of: lines, into: &terms, if: isWanted) }
            return true
        }
        return try visible(terms)
    }

    /// From the first row that may have the key, for as long as `body` returns true.
    private func scanRows(of section: Section, from key: Term, while body: (UnsafeBufferPointer<UInt8>) -> Bool) throws
    {
        try database.scan(selectRows, .text(section.name), .blob(key)) { row in
            let lines = row.borrowed(0)
            guard lines.dropLast().reversed().starts(with: row.borrowed(1).reversed()) else {
                throw IndexError.damaged
            }
            return body(lines)
        }
    }

    /// Returns where the next line starts.
    @inline(__always)
    private static func readLine(
        at start: Int, of lines: UnsafeBufferPointer<UInt8>, into terms: inout [Term],
        if isWanted: (UnsafeBufferPointer<UInt8>) -> Bool
    ) -> Int {
        var tab = start
        while tab < lines.count && lines[tab] != 0x09 { tab &+= 1 }
        var end = tab
        while end < lines.count && lines[end] != 0x0A { end &+= 1 }
        let key = UnsafeBufferPointer(rebasing: lines[start..<tab])
        if isWanted(key) { terms.append(end > tab + 1 ? Array(lines[tab + 1..<end]) : Array(key)) }
        return end &+ 1
    }

    private func visible(_ terms: [Term]) throws -> [Term] {
        guard let isVisible else { return terms }
        // A variant may be several terms.
        return try terms.filter { try $0.split(separator: 0x20).allSatisfy { try isVisible(Array($0)) } }
    }

    /// Every term that only filters ask for.
    func keyTerms() throws -> [Term] {
        try terms(on: .tags) + terms(on: .fields)
    }

    /// The offset of that line, by halving the bytes.
    private static func firstLine(notBefore prefix: Term, in lines: UnsafeBufferPointer<UInt8>) -> Int {
        var low = 0
        var high = prefix.isEmpty ? 0 : lines.count
        while low < high {
            var start = (low + high) / 2
            while start > low && lines[start - 1] != 0x0A { start -= 1 }
            let end = lines.firstIndex(of: 0x0A, from: start) ?? lines.count
            if lines[start..<end].lexicographicallyPrecedes(prefix) { low = end + 1 } else { high = start }
        }
        return low
    }

    static func line(key: Term, term: Term) -> Line {
        key + [0x09] + (key == term ? [] : term)
    }

    /// Returns the lines that were not there yet.
    @discardableResult
    func insert(_ lines: [Line], on section: Section) throws -> [Line] {
        var pending = Self.sorted(lines)[...]
        var added: [Line] = []
        let select = "SELECT rowid, lines FROM \(table) WHERE shelf = ?"
        let read = { (row: Row) in (id: row.integer(0), lines: row.bytes(1)) }
        while let first = pending.first {
            let covering = try database.first(
                select + " AND last >= ? ORDER BY last LIMIT 1", .text(section.name), .blob(first), read: read)
            let row =
                try covering ?? database.first(select + " ORDER BY last DESC LIMIT 1", .text(section.name), read: read)
            var stored = (row?.lines ?? []).split(separator: 0x0A)[...]
            let last = stored.last ?? []
            let count =
                covering == nil ? pending.count : max(1, pending.prefix { !last.lexicographicallyPrecedes($0) }.count)
            let countBefore = added.count
            var merged: [ArraySlice<UInt8>] = []
            for line in pending.prefix(count) {
                while let next = stored.first, next.lexicographicallyPrecedes(line) {
                    merged.append(stored.removeFirst())
                }
                guard stored.first != line[...] else { continue }
                merged.append(line[...])
                added.append(line)
            }
            pending = pending.dropFirst(count)
            guard added.count > countBefore else { continue }
            if let row { try database.run("DELETE FROM \(table) WHERE rowid = ?", .integer(row.id)) }
            try store(merged + stored, on: section)
        }
        return added
    }

    /// Comparing the first eight bytes as a number settles nearly every pair.
    private static func sorted(_ lines: [Line]) -> [Line] {
        let heads = lines.enumerated().map { index, line in
            (head: (0..<8).reduce(0 as UInt64) { $0 << 8 | UInt64($1 < line.count ? line[$1] : 0) }, index: index)
        }
        return heads.sorted {
            $0.head != $1.head ? $0.head < $1.head : lines[$0.index].lexicographicallyPrecedes(lines[$1.index])
        }
        .map { lines[$0.index] }
    }

    /// In rows of even size, so that a row that overflows leaves two with room to grow.
    private func store(_ lines: [ArraySlice<UInt8>], on section: Section) throws {
        let total = lines.reduce(0) { $0 + $1.count + 1 }
        let target = total / (total / Self.rowSize + 1)
        var row: [UInt8] = []
        for (index, line) in lines.enumerated() {
            row += line
            row.append(0x0A)
            guard row.count > target || index == lines.count - 1 else { continue }
            try database.run(
                "INSERT INTO \(table) VALUES(?, ?, ?)", .text(section.name), .blob(Array(line)), .blob(row))
            row.removeAll(keepingCapacity: true)
        }
    }
}
