import CDaybookCrypto
import DaybookSystem
import DaybookText

/// A key that seals bytes in memory with XChaCha20-Poly1305. This file is the bridge to it.
package struct SecretKey: Equatable, Sendable {
    /// What Argon2id spends on one guess.
    package struct Cost: Sendable {
        let passes: UInt32
        let memory: Int

        package init(passes: UInt32, mebibytes: Int) {
            self.passes = passes
            memory = mebibytes << 20
        }
    }

    package static let saltBytes: Int = Int(CRYPTO_SALT_BYTES)
    /// A box is this much longer than what is in it.
    package static let overhead: Int = Int(BOX_NONCE_BYTES + BOX_TAG_BYTES)
    package static let checksumBytes: Int = 16

    private let bytes: [UInt8]

    package init?(hex: String) {
        guard let bytes = [UInt8](hex: hex), bytes.count == Primitives.keyBytes else { return nil }
        self.bytes = bytes
    }

    package init(passphrase: String, salt: [UInt8], cost: Cost) throws {
        guard !passphrase.isBlank else { throw EncryptionError.emptyPassphrase }
        // The same letters must be the same bytes on whatever keyboard they were typed.
        var text = Array(ICU.normalized(passphrase, to: .composed).utf8)
        defer { text.wipe() }
        try self.init(stretching: text, salt: salt, cost: cost)
    }

    private init(stretching secret: [UInt8], salt: [UInt8], cost: Cost) throws {
        precondition(salt.count == Self.saltBytes)
        try Self.requireLibrary()
        var key = [UInt8](repeating: 0, count: Primitives.keyBytes)
        guard crypto_argon2id(secret, secret.count, salt, cost.passes, cost.memory, &key) else {
            throw EncryptionError.notEnoughMemory
        }
        bytes = key
    }

    package static func requireLibrary() throws { try Primitives.sodium.require() }

    package static func randomBytes(_ count: Int) throws -> [UInt8] { try Primitives.random(count) }

    /// It shows damage and proves nothing, since anyone can compute it.
    package static func checksum(of content: [UInt8]) -> [UInt8] {
        var digest = [UInt8](repeating: 0, count: checksumBytes)
        box_hash(nil, 0, content, content.count, &digest, checksumBytes)
        return digest
    }

    package var hex: String { bytes.hex }

    package func stretched(salt: [UInt8], cost: Cost) throws -> SecretKey {
        try SecretKey(stretching: bytes, salt: salt, cost: cost)
    }

    /// A keyed BLAKE2b digest, as long as a key. It tells nothing of this key or of the text.
    package func digest(of text: String) -> [UInt8] {
        var digest = [UInt8](repeating: 0, count: Primitives.keyBytes)
        box_hash(bytes, bytes.count, Array(text.utf8), text.utf8.count, &digest, Primitives.keyBytes)
        return digest
    }

    /// The box opens only with the same `bound`, which is not in it.
    package func seal(_ plain: [UInt8], boundTo bound: [UInt8]) throws -> [UInt8] {
        var box = [UInt8](repeating: 0, count: plain.count + Self.overhead)
        guard box_seal(bytes, plain, plain.count, bound, bound.count, &box) else { throw EncryptionError.noRandomness }
        return box
    }

    /// Nil unless this key sealed just this box.
    package func open(_ box: ArraySlice<UInt8>, boundTo bound: [UInt8]) -> [UInt8]? {
        let length = box.count - Self.overhead
        guard length >= 0 else { return nil }
        var plain = [UInt8](repeating: 0, count: length)
        let isAuthentic = box.withUnsafeBufferPointer {
            box_open(bytes, $0.baseAddress, length, bound, bound.count, &plain)
        }
        return isAuthentic ? plain : nil
    }
}
