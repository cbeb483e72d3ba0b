import CDaybookCrypto
import CDaybookLinux
import DaybookSystem
import DaybookText

/// The bridge to nettle's primitives, on arrays. Require `nettle` before calling them.
enum Primitives {
    static let keyBytes: Int = Int(CRYPTO_KEY_BYTES)
    static let blockBytes: Int = Int(CRYPTO_BLOCK_BYTES)
    static let digestBytes: Int = 32

    static var nettle: SharedLibrary { SharedLibrary(crypto_nettle()) }
    static var sodium: SharedLibrary { SharedLibrary(crypto_sodium()) }

    static func random(_ count: Int) throws -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: count)
        guard secret_random(&bytes, count) else { throw EncryptionError.noRandomness }
        return bytes
    }

    static func sha256(_ bytes: [UInt8]) -> [UInt8] {
        var digest = [UInt8](repeating: 0, count: digestBytes)
        crypto_sha256(bytes, bytes.count, &digest)
        return digest
    }

    static func hmacSHA256(_ bytes: ArraySlice<UInt8>, key: [UInt8]) -> [UInt8] {
        var digest = [UInt8](repeating: 0, count: digestBytes)
        bytes.withUnsafeBufferPointer { crypto_hmac_sha256(key, key.count, $0.baseAddress, $0.count, &digest) }
        return digest
    }

    static func pbkdf2SHA256(_ password: [UInt8], salt: [UInt8], rounds: UInt32) -> [UInt8] {
        var key = [UInt8](repeating: 0, count: keyBytes)
        crypto_pbkdf2_sha256(password, password.count, salt, salt.count, rounds, &key)
        return key
    }

    static func areEqual(_ left: [UInt8], _ right: [UInt8]) -> Bool {
        left.count == right.count && crypto_are_equal(left, right, left.count)
    }

    static func base64URL(encoding bytes: [UInt8]) -> [UInt8] {
        var text = [UInt8](repeating: 0, count: (bytes.count + 2) / 3 * 4)
        crypto_base64url_encode(bytes, bytes.count, &text)
        return text
    }

    /// White space is skipped.
    static func base64URL(decoding text: ArraySlice<UInt8>) -> [UInt8]? {
        var bytes = [UInt8](repeating: 0, count: text.count + 1)
        let length = text.withUnsafeBufferPointer { crypto_base64url_decode($0.baseAddress, $0.count, &bytes) }
        guard length >= 0 else { return nil }
        bytes.removeLast(bytes.count - length)
        return bytes
    }
}

extension [UInt8] {
    /// Nil unless the text is pairs of hexadecimal digits.
    package init?(hex: some StringProtocol) {
        let digits = hex.compactMap { $0.isASCII ? $0.hexDigitValue : nil }
        guard digits.count == hex.count, digits.count.isMultiple(of: 2) else { return nil }
        self = stride(from: 0, to: digits.count, by: 2).map { UInt8(digits[$0] * 16 + digits[$0 + 1]) }
    }

    mutating func wipe() {
        secret_wipe(&self, count)
    }

    /// Without the padding of PKCS #7, which is N bytes of the value N. Nil if that is not how it ends.
    var unpadded: [UInt8]? {
        guard let last, (1...Primitives.blockBytes).contains(Int(last)), count >= Int(last) else { return nil }
        return suffix(Int(last)).allSatisfy { $0 == last } ? Array(dropLast(Int(last))) : nil
    }
}
