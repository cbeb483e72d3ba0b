import CDaybookSQLite

/// The main file of an encrypted journal. Each page is sealed as it is written, and verified as it is read.
final class SealedDatabaseFile: LayeredFile {
    /// Where SQLite's header tells the page size, big-endian, and how many bytes of a page it leaves alone.
    private enum Header {
        static let size: Int = 100
        static let pageSize: Int = 16
        static let reservedBytes: Int = 20
    }

    private let key: JournalKey
    private var sealed: [UInt8] = Page.blank()
    /// Every transaction starts by reading a few bytes of page 1, and comparing is far quicker than verifying.
    private var firstPage: (sealed: [UInt8], plain: [UInt8])?
    /// `VACUUM` has read all that it keeps, and is writing that over the file.
    private var isBeingOverwritten: Bool = false

    init(_ raw: RawFile, in vfs: JournalVFS, key: JournalKey) {
        self.key = key
        super.init(raw, in: vfs)
    }

    override func read(into bytes: UnsafeMutableRawPointer, count: Int, at offset: Int) -> Int32 {
        let number = Page.number(at: offset)
        let start = offset - Page.offset(of: number)
        guard start + count <= Page.size else { return SQLITE_CORRUPT }
        let code = count == Page.size ? readPage(number, into: bytes) : readPart(of: number, start, count, into: bytes)
        guard code != SQLITE_OK else { return code }
        bytes.initializeMemory(as: UInt8.self, repeating: 0, count: count)
        // SQLite peeks at the header before it takes a lock, and before it rolls back a page 1 that is half written.
        let isPeek = offset + count <= Header.size
        // VACUUM reads each page that it overwrites, dead ones too. Failing on those would make damage permanent.
        return code == SQLITE_CORRUPT && (isPeek || isBeingOverwritten) ? SQLITE_OK : code
    }

    override func write(_ bytes: UnsafeRawPointer, count: Int, at offset: Int) -> Int32 {
        let number = Page.number(at: offset)
        guard count == Page.size, offset == Page.offset(of: number), number > 1 || Self.leavesRoom(header: bytes)
        else { return ResultCode.cannotWrite }
        let code = fillGap(before: number)
        return code == SQLITE_OK ? writePage(number, bytes) : code
    }

    override func unlock(_ level: Int32) -> Int32 {
        isBeingOverwritten = false
        return super.unlock(level)
    }

    override func control(_ operation: Int32, _ argument: UnsafeMutableRawPointer?) -> Int32 {
        switch operation {
        case SQLITE_FCNTL_OVERWRITE: isBeingOverwritten = true
        case SQLITE_FCNTL_COMMIT_PHASETWO: isBeingOverwritten = false
        // These would grow the file by pages that are not sealed.
        case SQLITE_FCNTL_SIZE_HINT, SQLITE_FCNTL_CHUNK_SIZE: return SQLITE_OK
        default: break
        }
        return super.control(operation, argument)
    }

    private func readPage(_ number: Int, into plain: UnsafeMutableRawPointer) -> Int32 {
        let offset = Page.offset(of: number)
        let code = raw.read(into: &sealed, count: Page.size, at: offset)
        // SQLite may ask for a page past the end, and expects zeros. A page that is cut short is damage.
        if code == ResultCode.shortRead { return raw.size ?? 0 <= offset ? code : SQLITE_CORRUPT }
        guard code == SQLITE_OK else { return code }
        if number == 1, let firstPage, Primitives.areEqual(firstPage.sealed, sealed) {
            plain.copyMemory(from: firstPage.plain, byteCount: Page.size)
            return SQLITE_OK
        }
        guard key.unseal(sealed, number: number, into: plain) else { return SQLITE_CORRUPT }
        if number == 1 { firstPage = (sealed, Array(UnsafeRawBufferPointer(start: plain, count: Page.size))) }
        return SQLITE_OK
    }

    private func readPart(of number: Int, _ start: Int, _ count: Int, into bytes: UnsafeMutableRawPointer) -> Int32 {
        var page = Page.blank()
        let code = readPage(number, into: &page)
        page[start..<start + count].withUnsafeBytes {
            UnsafeMutableRawBufferPointer(start: bytes, count: count).copyMemory(from: $0)
        }
        return code
    }

    private func writePage(_ number: Int, _ plain: UnsafeRawPointer) -> Int32 {
        guard key.seal(plain, number: number, into: &sealed) else { return ResultCode.cannotWrite }
        return raw.write(sealed, count: Page.size, at: Page.offset(of: number))
    }

    /// SQLite never writes some pages that it frees at once. Each would be a hole of zeros, which is not authentic.
    private func fillGap(before number: Int) -> Int32 {
        guard let end = raw.size else { return ResultCode.cannotMeasure }
        for missing in stride(from: Page.number(at: end), to: number, by: 1) {
            let code = writePage(missing, Page.blank())
            guard code == SQLITE_OK else { return code }
        }
        return SQLITE_OK
    }

    /// In a file laid out otherwise, the IV and the MAC would overwrite the ends of entries.
    private static func leavesRoom(header: UnsafeRawPointer) -> Bool {
        let pageSize = UInt16(bigEndian: header.loadUnaligned(fromByteOffset: Header.pageSize, as: UInt16.self))
        let reserved = header.load(fromByteOffset: Header.reservedBytes, as: UInt8.self)
        return pageSize == Page.size && reserved >= Page.reservedBytes
    }
}
