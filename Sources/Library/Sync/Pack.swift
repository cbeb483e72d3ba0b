import CDaybookZlib
import DaybookEncryption
import DaybookModel
import DaybookSystem
import DaybookText

// A pack:  | mark | version | salt | two lengths | sealed label | checksum | sealed records |
// docs/formats.md has the details, which are promised to later releases.

/// What a pack says of its writer. It is sealed apart from the records, so that it can be read without them.
struct PackLabel {
    var retiredSalts: Set<String> = []
    var isFromEncryptedJournal: Bool = false
    var languages: String?
}

/// The start of a pack, up to its records.
struct PackHeader {
    /// Why a file cannot be read.
    enum Fault: Error {
        case incomplete, damaged, newer
    }

    /// No header is longer, and no pack.
    static let mostBytes: Int = 1 << 16
    static let mostPackBytes: Int = 1 << 30
    fileprivate static let mark: [UInt8] = Array("DYBP".utf8)
    fileprivate static let version: UInt8 = 1
    fileprivate static let lengthBytes: Int = 4
    private static let saltStart: Int = mark.count + 1
    private static let labelStart: Int = saltStart + SecretKey.saltBytes + 2 * lengthBytes

    let bytes: [UInt8]
    /// The length of the whole pack.
    let packBytes: Int

    /// `start` is the file's first `mostBytes` bytes.
    init(_ start: [UInt8]) throws(Fault) {
        // Some services give a file its full size before they fill it.
        guard start.count > Self.mark.count, start.contains(where: { $0 != 0 }) else { throw .incomplete }
        guard start.starts(with: Self.mark) else { throw .damaged }
        guard start[Self.mark.count] <= Self.version else { throw .newer }
        guard start.count >= Self.labelStart else { throw .incomplete }
        let lengths = start[Self.saltStart + SecretKey.saltBytes..<Self.labelStart]
        let checksumStart = Self.labelStart + Int(bigEndian: lengths.prefix(Self.lengthBytes))
        let end = checksumStart + SecretKey.checksumBytes
        packBytes = end + Int(bigEndian: lengths.suffix(Self.lengthBytes))
        guard end <= Self.mostBytes, packBytes <= Self.mostPackBytes else { throw .damaged }
        guard start.count >= end else { throw .incomplete }
        let checksum = SecretKey.checksum(of: Array(start[..<checksumStart]))
        guard start[checksumStart..<end].elementsEqual(checksum) else { throw .damaged }
        bytes = Array(start[..<end])
    }

    var salt: [UInt8] { Array(bytes[Self.saltStart...].prefix(SecretKey.saltBytes)) }

    /// The checksum has shown that the bytes are whole, so nil means that the key is another.
    func label(openedBy key: SecretKey) -> PackLabel? {
        let box = bytes[Self.labelStart...].dropLast(SecretKey.checksumBytes)
        guard let plain = key.open(box, boundTo: Array(bytes[..<Self.labelStart])),
            let object = (try? JSON(parsing: String(utf8: plain)))?.object
        else { return nil }
        return PackLabel(
            retiredSalts: Set(object["retired"]?.array?.compactMap(\.string) ?? []),
            isFromEncryptedJournal: object["encrypted"] == .bool(true), languages: object["languages"]?.string)
    }
}

/// Seals records into a pack, and opens one. This file is the bridge to zlib.
enum Pack {
    private static let paddingUnit: Int = 256

    static func newName() throws -> String { try SecretKey.randomBytes(16).hex + DiskFolder.packSuffix }

    static func seal(_ records: [UInt8], label: PackLabel, keys: SyncKeys) throws -> [UInt8] {
        guard let key = keys.keys[keys.salt], let salt = [UInt8](hex: keys.salt) else { throw SyncError.damagedKeys }
        let object: JSONObject = [
            "retired": .strings(label.retiredSalts.sorted()), "encrypted": .bool(label.isFromEncryptedJournal),
            "languages": label.languages.map(JSON.string) ?? .null,
        ]
        let plainLabel = padded(Array(object.text.utf8), with: UInt8(ascii: " "))
        let body = padded(try records.count.bigEndianBytes + deflated(records), with: 0)
        var header = PackHeader.mark + [PackHeader.version] + salt
        for part in [plainLabel, body] { header += (part.count + SecretKey.overhead).bigEndianBytes }
        header += try key.seal(plainLabel, boundTo: header)
        header += SecretKey.checksum(of: header)
        return try header + key.seal(body, boundTo: header)
    }

    static func records(in pack: [UInt8], keys: SyncKeys) throws -> [UInt8] {
        let header = try PackHeader(Array(pack.prefix(PackHeader.mostBytes)))
        guard pack.count >= header.packBytes else { throw PackHeader.Fault.incomplete }
        guard let body = keys.keys[header.salt.hex]?.open(pack[header.bytes.count...], boundTo: header.bytes) else {
            throw PackHeader.Fault.damaged
        }
        try SharedLibrary(gzip_library()).require()
        let length = Int(bigEndian: body.prefix(PackHeader.lengthBytes))
        var records = [UInt8](repeating: 0, count: length)
        let isWhole = body.dropFirst(PackHeader.lengthBytes).withUnsafeBufferPointer {
            inflate_bytes($0.baseAddress, $0.count, &records, length)
        }
        guard isWhole else { throw PackHeader.Fault.damaged }
        return records
    }

    private static func deflated(_ bytes: [UInt8]) throws -> ArraySlice<UInt8> {
        try SharedLibrary(gzip_library()).require()
        let room = deflate_bound(bytes.count)
        var packed = [UInt8](repeating: 0, count: room)
        let length = deflate_bytes(bytes, bytes.count, &packed, room)
        guard length > 0 else { throw EncryptionError.notEnoughMemory }
        return packed.prefix(length)
    }

    /// A size then tells roughly how much was written, and not how well it was compressed.
    static func paddedLength(of length: Int) -> Int {
        var unit = paddingUnit
        while unit <= length / 32 { unit *= 2 }
        return length + unit - length % unit
    }

    private static func padded(_ bytes: [UInt8], with filler: UInt8) -> [UInt8] {
        bytes + [UInt8](repeating: filler, count: paddedLength(of: bytes.count) - bytes.count)
    }
}

extension Int {
    fileprivate init(bigEndian bytes: ArraySlice<UInt8>) {
        self = bytes.reduce(0) { $0 << 8 | Int($1) }
    }

    fileprivate var bigEndianBytes: [UInt8] {
        (0..<PackHeader.lengthBytes).reversed().map { UInt8(truncatingIfNeeded: self >> (8 * $0)) }
    }
}
