import CDaybookSQLite

/// The rollback journal of an encrypted journal: SQLite's own headers, and records of
///
///     | page number (4) | the page, sealed as in the main file | checksum (4) |
///
/// SQLite reads and writes the three parts one by one. On the disk the checksum is that of the sealed page, as in
/// SQLCipher. So a program without the key rolls back correctly too; otherwise it would reject every record, delete
/// the journal, and leave the file half changed.
final class SealedRollbackFile: LayeredFile {
    /// What the checksum that follows the last page gains by the page's being sealed.
    private struct Adjustment {
        let offset: Int
        let difference: UInt32
    }

    private static let fieldBytes: Int = 4

    private let key: JournalKey
    private var sealed: [UInt8] = Page.blank()
    private var pending: Adjustment?

    init(_ raw: RawFile, in vfs: JournalVFS, key: JournalKey) {
        self.key = key
        super.init(raw, in: vfs)
    }

    override func write(_ bytes: UnsafeRawPointer, count: Int, at offset: Int) -> Int32 {
        if let difference = takeAdjustment(count: count, at: offset) {
            var checksum = (UInt32(bigEndian: bytes.loadUnaligned(as: UInt32.self)) &+ difference).bigEndian
            return raw.write(&checksum, count: count, at: offset)
        }
        guard Self.isPage(count: count, at: offset) else { return raw.write(bytes, count: count, at: offset) }
        var number: UInt32 = 0
        let code = readField(&number, at: offset - Self.fieldBytes)
        guard code == SQLITE_OK else { return code }
        guard key.seal(bytes, number: Int(number), into: &sealed) else { return ResultCode.cannotWrite }
        expectChecksum(afterPage: bytes, at: offset)
        return raw.write(sealed, count: count, at: offset)
    }

    override func read(into bytes: UnsafeMutableRawPointer, count: Int, at offset: Int) -> Int32 {
        if let difference = takeAdjustment(count: count, at: offset) {
            var checksum: UInt32 = 0
            let code = readField(&checksum, at: offset)
            bytes.storeBytes(of: (checksum &- difference).bigEndian, as: UInt32.self)
            return code
        }
        guard Self.isPage(count: count, at: offset) else { return raw.read(into: bytes, count: count, at: offset) }
        bytes.initializeMemory(as: UInt8.self, repeating: 0, count: count)
        var number: UInt32 = 0
        var code = readField(&number, at: offset - Self.fieldBytes)
        if code == SQLITE_OK { code = raw.read(into: &sealed, count: count, at: offset) }
        guard code == SQLITE_OK else { return code }
        // The key is proved, so this record was never written whole. To SQLite a short read ends the journal.
        guard key.unseal(sealed, number: Int(number), into: bytes) else { return ResultCode.shortRead }
        expectChecksum(afterPage: bytes, at: offset)
        return SQLITE_OK
    }

    /// Headers and records both start at multiples of 8, so only a record's page starts 4 past one and is this long.
    private static func isPage(count: Int, at offset: Int) -> Bool {
        count == Page.size && offset % 8 == fieldBytes
    }

    private func readField(_ value: inout UInt32, at offset: Int) -> Int32 {
        let code = raw.read(into: &value, count: Self.fieldBytes, at: offset)
        value = UInt32(bigEndian: value)
        return code
    }

    private func expectChecksum(afterPage plain: UnsafeRawPointer, at offset: Int) {
        pending = Adjustment(offset: offset + Page.size, difference: Self.sum(of: sealed) &- Self.sum(of: plain))
    }

    /// An adjustment holds only for the very next read or write.
    private func takeAdjustment(count: Int, at offset: Int) -> UInt32? {
        defer { pending = nil }
        return count == Self.fieldBytes && offset == pending?.offset ? pending?.difference : nil
    }

    /// SQLite's checksum is this plus a number from the header: every 200th byte, counting back from the end.
    private static func sum(of page: UnsafeRawPointer) -> UInt32 {
        stride(from: Page.size - 200, to: 0, by: -200).reduce(0) {
            $0 + UInt32(page.load(fromByteOffset: $1, as: UInt8.self))
        }
    }
}
