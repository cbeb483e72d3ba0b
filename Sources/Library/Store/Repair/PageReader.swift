import DaybookEncryption
import DaybookSQLite

/// Reads the rows of a SQLite file from its pages, trusting nothing that should lead to them: not the list of tables,
/// nor any page above a leaf. The layout is that of https://www.sqlite.org/fileformat2.html.
///
///     leaf page   0x0D · 2 bytes · cell count (2) · 3 bytes · the offset of each cell (2 each) · … · cells
///     cell        payload size (varint) · rowid (varint) · start of payload · first overflow page (4), if any
///     overflow    next page (4) · more payload
///     payload     header size (varint) · the type of each value (varint) · the values
struct PageReader {
    struct RawRow {
        let rowid: Int
        let values: [Value]
        /// Whether the end of it lay on a page that is lost.
        let isCutShort: Bool
    }

    private static let tableLeaf: UInt8 = 0x0D
    private static let leafHeaderBytes: Int = 8
    private static let fileHeaderBytes: Int = 100
    /// What Daybook gives a file, for when its header is lost.
    private static let usualPageSize: Int = Page.size

    private let database: Database
    private let pageSize: Int
    private let usableSize: Int
    private let firstFreeListPage: Int
    let pageCount: Int

    init(_ database: Database, fileBytes: Int, usualReservedBytes: Int) {
        let header = database.rawBytes(at: 0, count: Self.fileHeaderBytes) ?? []
        let statedSize = header.number(at: 16, bytes: 2).map { $0 == 1 ? 65_536 : $0 } ?? 0
        let isSound =
            header.starts(with: "SQLite format 3".utf8) && statedSize >= 512 && statedSize.nonzeroBitCount == 1
        self.database = database
        pageSize = isSound ? statedSize : Self.usualPageSize
        usableSize = pageSize - (isSound ? Int(header[20]) : usualReservedBytes)
        firstFreeListPage = isSound ? header.number(at: 32, bytes: 4) ?? 0 : 0
        pageCount = fileBytes / pageSize
    }

    /// The rows of every table with rowids whose number of values passes the test, in the order of their pages.
    func forEachRow(havingValues isWanted: (Int) -> Bool, progress: (Double) -> Void, _ body: (RawRow) -> Void) {
        let free = freePages()
        // The first page holds only the list of tables.
        for number in stride(from: 2, through: pageCount, by: 1) where !free.contains(number) {
            if number % 1024 == 0 { progress(Double(number) / Double(pageCount)) }
            guard let page = page(number), page[0] == Self.tableLeaf else { continue }
            for cell in 0..<(page.number(at: 3, bytes: 2) ?? 0) {
                guard let offset = page.number(at: Self.leafHeaderBytes + 2 * cell, bytes: 2) else { break }
                if let row = row(in: page, at: offset, havingValues: isWanted) { body(row) }
            }
        }
    }

    private func page(_ number: Int) -> [UInt8]? {
        guard (1...max(pageCount, 1)).contains(number) else { return nil }
        return database.rawBytes(at: (number - 1) * pageSize, count: pageSize).map { Array($0.prefix(usableSize)) }
    }

    /// They still hold rows that were since changed or deleted.
    private func freePages() -> Set<Int> {
        var free: Set<Int> = []
        var trunk = firstFreeListPage
        while let page = page(trunk), free.insert(trunk).inserted {
            guard let count = page.number(at: 4, bytes: 4), count <= usableSize / 4 - 2 else { break }
            free.formUnion((0..<count).compactMap { page.number(at: 8 + 4 * $0, bytes: 4) })
            trunk = page.number(at: 0, bytes: 4) ?? 0
        }
        return free
    }

    private func row(in page: [UInt8], at offset: Int, havingValues isWanted: (Int) -> Bool) -> RawRow? {
        var cell = page.dropFirst(offset)
        guard let size = cell.takeVarint(), let rowid = cell.takeVarint(), (1...pageCount * pageSize).contains(size)
        else {
            return nil
        }
        let local = localBytes(ofPayload: size)
        var payload = Array(cell.prefix(local))
        guard let layout = RecordLayout(payload), layout.size == size, isWanted(layout.types.count) else { return nil }
        if size > local {
            appendOverflow(from: page.number(at: cell.startIndex + local, bytes: 4), upTo: size, to: &payload)
        }
        return RawRow(rowid: rowid, values: layout.values(in: payload), isCutShort: payload.count < size)
    }

    /// How much of a payload lies in its cell.
    private func localBytes(ofPayload size: Int) -> Int {
        let most = usableSize - 35
        let least = (usableSize - 12) * 32 / 255 - 23
        guard size > most else { return size }
        let fillingLastPage = least + (size - least) % (usableSize - 4)
        return fillingLastPage <= most ? fillingLastPage : least
    }

    /// Stops at the first page that cannot be part of the chain.
    private func appendOverflow(from first: Int?, upTo size: Int, to payload: inout [UInt8]) {
        var number = first ?? 0
        while payload.count < size, let page = page(number), let next = page.number(at: 0, bytes: 4) {
            let piece = page.dropFirst(4).prefix(size - payload.count)
            let isLast = payload.count + piece.count == size
            guard isLast ? next == 0 : (2...pageCount).contains(next), piece.contains(where: { $0 != 0 }) else {
                return
            }
            payload += piece
            number = next
        }
    }
}

/// The header of a row's payload.
private struct RecordLayout {
    private(set) var types: [Int] = []
    private let headerSize: Int

    init?(_ payload: [UInt8]) {
        var rest = payload[...]
        guard let size = rest.takeVarint(), (rest.startIndex...payload.count).contains(size) else { return nil }
        headerSize = size
        var header = payload[rest.startIndex..<size]
        while !header.isEmpty {
            guard let type = header.takeVarint(), (0..<1 << 32).contains(type) else { return nil }
            types.append(type)
        }
    }

    /// Of the whole payload.
    var size: Int { types.map(Self.size(ofType:)).reduce(headerSize, +) }

    /// Where the payload ends early, the values there are short or empty.
    func values(in payload: [UInt8]) -> [Value] {
        var rest = payload.dropFirst(headerSize)
        return types.map { type in
            let bytes = rest.prefix(Self.size(ofType: type))
            rest = rest.dropFirst(bytes.count)
            switch type {
            case 1...6:
                return .integer(bytes.dropFirst().reduce(Int(Int8(bitPattern: bytes.first ?? 0))) { $0 << 8 | Int($1) })
            case 8, 9: return .integer(type - 8)
            case 12...: return .blob(Array(bytes))
            default: return .null
            }
        }
    }

    private static func size(ofType type: Int) -> Int {
        type >= 12 ? (type - 12) / 2 : [0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0][type]
    }
}

extension [UInt8] {
    /// Big-endian. Nil past the end.
    fileprivate func number(at offset: Int, bytes: Int) -> Int? {
        offset + bytes <= count ? self[offset..<offset + bytes].reduce(0) { $0 << 8 | Int($1) } : nil
    }
}

extension ArraySlice<UInt8> {
    /// Seven bits a byte, the highest first; a ninth byte gives all its eight.
    fileprivate mutating func takeVarint() -> Int? {
        var value = 0
        for _ in 0..<8 {
            guard let byte = popFirst() else { return nil }
            value = value << 7 | Int(byte & 0x7F)
            if byte < 0x80 { return value }
        }
        return popFirst().map { value << 8 | Int($0) }
    }
}
