import CDaybookDigest
import DaybookSystem

package enum SHA256 {
    /// In lower-case hexadecimal.
    package static func of(_ bytes: UnsafeRawBufferPointer) throws -> String {
        var digest = [UInt8](repeating: 0, count: 32)
        digest_sha256(bytes.baseAddress, bytes.count, &digest)
        try SharedLibrary(digest_library()).throwIfMissing()
        return digest.map { String(String(Int($0) | 0x100, radix: 16).dropFirst()) }.joined()
    }

    package static func ofFile(at path: String) throws -> String {
        let file = try MappedFile(path: path)
        return try withExtendedLifetime(file) { try of(file.bytes) }
    }
}
