import CDaybookCrypto
import DaybookSystem
import DaybookText

/// The bridge to nettle's SHA-256, for bytes that come a piece at a time.
package struct RunningHash {
    private var state: stream_state = stream_state()

    package init() throws {
        try Primitives.nettle.require()
        stream_hash_start(&state)
    }

    package mutating func add(_ bytes: [UInt8]) { stream_hash_add(&state, bytes, bytes.count) }

    /// In lower-case hexadecimal.
    package mutating func finish() -> String {
        var digest = [UInt8](repeating: 0, count: Primitives.digestBytes)
        stream_hash_finish(&state, &digest)
        return digest.hex
    }
}

/// The bridge to libsodium's secretstream, which encrypts one attached file under a key of its own.
///
///     file    header (24) · piece · piece · … · an empty piece that is tagged as the last
///     piece   length of the rest (4, little-endian) · ciphertext
package struct FileCipher {
    private static let longestPiece: Int = 1 << 20
    private static let lengthBytes: Int = 4
    private static let sealBytes: Int = Int(STREAM_SEAL_BYTES)
    private static let headerBytes: Int = Int(STREAM_HEADER_BYTES)

    package let key: [UInt8]
    private let file: File
    private var state: stream_state = stream_state()
    private var hasEnded: Bool = false

    /// Makes a new key, unless one is given.
    package init(sealingInto file: File, key given: [UInt8]? = nil) throws {
        try Primitives.sodium.require()
        key = try given ?? Primitives.random(Primitives.keyBytes)
        self.file = file
        var header = [UInt8](repeating: 0, count: Self.headerBytes)
        guard stream_seal_start(&state, &header, key) else { throw EncryptionError.noRandomness }
        try file.write(header)
    }

    /// Nil if the key or the header is cut short.
    package init?(unsealing file: File, key: [UInt8]) throws {
        try Primitives.sodium.require()
        self.key = key
        self.file = file
        let header = try file.read(upTo: Self.headerBytes)
        guard key.count == Primitives.keyBytes, header.count == Self.headerBytes,
            stream_unseal_start(&state, header, key)
        else { return nil }
    }

    package mutating func write(_ bytes: [UInt8]) throws {
        for start in stride(from: 0, to: bytes.count, by: Self.longestPiece) {
            try writePiece(bytes[start..<min(start + Self.longestPiece, bytes.count)], isLast: false)
        }
    }

    package mutating func finish() throws { try writePiece([], isLast: true) }

    /// The next bytes, and none at the end. Nil if the file was changed or cut short.
    package mutating func read() throws -> [UInt8]? {
        guard !hasEnded else { return [] }
        let length = try file.read(upTo: Self.lengthBytes).reversed().reduce(0) { $0 << 8 | Int($1) }
        guard (0...Self.longestPiece).contains(length - Self.sealBytes) else { return nil }
        let sealed = try file.read(upTo: length)
        guard sealed.count == length else { return nil }
        var plain = [UInt8](repeating: 0, count: length - Self.sealBytes)
        var isLast = false
        guard stream_unseal(&state, sealed, length, &plain, &isLast) else { return nil }
        hasEnded = isLast
        return plain
    }

    private mutating func writePiece(_ plain: ArraySlice<UInt8>, isLast: Bool) throws {
        let length = plain.count + Self.sealBytes
        let piece = [UInt8](unsafeUninitializedCapacity: Self.lengthBytes + length) { piece, count in
            for index in 0..<Self.lengthBytes { piece[index] = UInt8(truncatingIfNeeded: length >> (8 * index)) }
            let sealed = piece.baseAddress?.advanced(by: Self.lengthBytes)
            plain.withUnsafeBufferPointer { stream_seal(&state, $0.baseAddress, $0.count, isLast, sealed) }
            count = Self.lengthBytes + length
        }
        try file.write(piece)
    }
}

extension [UInt8] {
    package func base64() throws -> String {
        try Primitives.nettle.require()
        var text = [UInt8](repeating: 0, count: (count + 2) / 3 * 4)
        stream_base64(self, count, &text)
        return String(utf8: text)
    }
}
