import CDaybookCrypto
import DaybookModel
import DaybookText

/// The three ways in which jrnl has encrypted a journal. All are decrypted in memory.
package enum EncryptedJrnl {
    package enum Version: Sendable {
        /// An IV and AES-256-CBC, under the SHA-256 of the password.
        case v1
        /// A Fernet token, under PBKDF2 of the password with one salt for everyone.
        case v2
        /// "JRNLv3", the length of a header, the header with a salt of its own, and a Fernet token.
        case v3
    }

    private static let fernetStart: [UInt8] = Array("gAAAAA".utf8)
    private static let v3Start: [UInt8] = Array("JRNLv3".utf8)
    private static let v2Salt: [UInt8] = [UInt8](hex: "f2d5710ec18d2ededc8e36748904cef8") ?? []
    private static let rounds: UInt32 = 100_000

    /// Version 1 has no mark and only looks random, so rule out compressed files first. `size` is nil if unknown.
    package static func version(ofFileStarting head: some Collection<UInt8>, size: Int?) -> Version? {
        let text = head.dropFirst(marginBytes(of: head))
        if text.starts(with: fernetStart) { return .v2 }
        if head.starts(with: v3Start) { return .v3 }
        guard (size ?? 0).isMultiple(of: Primitives.blockBytes) else { return nil }
        return looksRandom(Array(head.prefix(4096))) ? .v1 : nil
    }

    /// The journal as jrnl would save it unencrypted.
    package static func decrypt(_ bytes: [UInt8], name: String, passphrases: PassphraseSource) throws -> [UInt8] {
        try Primitives.nettle.require()
        let file = EncryptionError.Sealed.jrnlFile(name: name)
        guard let decrypt = decryption(of: bytes) else { throw EncryptionError.damaged(file) }
        return try passphrases.firstAccepted(for: file) { decrypt(Array($0.utf8)) }
    }

    /// What turns a password into the text, or into nil if it is wrong. Nil if no password could.
    private static func decryption(of bytes: [UInt8]) -> ((_ password: [UInt8]) -> [UInt8]?)? {
        switch version(ofFileStarting: bytes, size: nil) {
        case .v2:
            return fernetDecryption(of: bytes.dropFirst(marginBytes(of: bytes)), salt: v2Salt)
        case .v3:
            let rest = bytes.dropFirst(v3Start.count)
            let headerBytes = rest.prefix(2).reduce(0) { $0 << 8 | Int($1) }
            guard let salt = salt(inHeader: rest.dropFirst(2).prefix(headerBytes)) else { return nil }
            return fernetDecryption(of: rest.dropFirst(2 + headerBytes), salt: salt)
        case .v1, nil:
            let isWhole = bytes.count > Primitives.blockBytes && bytes.count.isMultiple(of: Primitives.blockBytes)
            return isWhole ? { decryptVersion1(bytes, password: $0) } : nil
        }
    }

    private static func fernetDecryption(of token: ArraySlice<UInt8>, salt: [UInt8]) -> (([UInt8]) -> [UInt8]?)? {
        guard let decoded = Fernet.decode(token) else { return nil }
        return { Fernet(key: Primitives.pbkdf2SHA256($0, salt: salt, rounds: rounds)).unseal(decoded: decoded) }
    }

    /// The header is JSON, bare or in base64 of either alphabet.
    private static func salt(inHeader header: ArraySlice<UInt8>) -> [UInt8]? {
        func decoded(_ text: some Sequence<UInt8>) -> [UInt8]? {
            let urlSafe = text.map { $0 == UInt8(ascii: "+") ? UInt8(ascii: "-") : $0 }
                .map { $0 == UInt8(ascii: "/") ? UInt8(ascii: "_") : $0 }
            return Primitives.base64URL(decoding: urlSafe[...])
        }
        guard let text = header.first == UInt8(ascii: "{") ? Array(header) : decoded(header),
            let salt = (try? JSON(parsing: String(utf8: text)))?.object?["salt"]?.string
        else { return nil }
        return decoded(salt.utf8)
    }

    /// Nothing authenticates it, so only the padding and the text's being UTF-8 show that the password is right.
    private static func decryptVersion1(_ bytes: [UInt8], password: [UInt8]) -> [UInt8]? {
        var padded = Array(bytes.dropFirst(Primitives.blockBytes))
        crypto_aes256_cbc_decrypt(Primitives.sha256(password), bytes, &padded, padded.count)
        // The oldest versions padded with spaces.
        let spaces = padded.reversed().prefix { $0 == UInt8(ascii: " ") }.count
        guard let text = spaces > 0 ? Array(padded.dropLast(spaces)) : padded.unpadded else { return nil }
        return String(utf8: text).utf8.elementsEqual(text) ? text : nil
    }

    /// What an editor may have put before a token: a byte order mark and blank lines.
    private static func marginBytes(of head: some Collection<UInt8>) -> Int {
        head.count - head.withoutByteOrderMark.drop { " \t\r\n".utf8.contains($0) }.count
    }

    /// Text in any encoding repeats a few byte values, and holds hardly any control characters.
    private static func looksRandom(_ sample: [UInt8]) -> Bool {
        guard sample.count >= 2 * Primitives.blockBytes else { return false }
        var counts = [Int](repeating: 0, count: 256)
        for byte in sample { counts[Int(byte)] += 1 }
        let controls = sample.count { $0 < 0x20 && !"\t\n\r\u{C}\u{1B}".utf8.contains($0) }
        return controls > sample.count / 32 && counts.allSatisfy { $0 <= 5 + sample.count / 64 }
    }
}
