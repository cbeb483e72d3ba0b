/// Decodes text that comes in pieces, passing over line ends and padding.
package struct Base64Decoder {
    private static let values: [UInt8?] = {
        let alphabet = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8)
        return (0...UInt8.max).map { alphabet.firstIndex(of: $0).map { UInt8($0) } }
    }()

    private var bits: UInt32 = 0
    private var bitCount: UInt32 = 0

    package init() {}

    /// Whether it is a letter of the alphabet, or the padding.
    package static func knows(_ sign: UInt8) -> Bool { values[Int(sign)] != nil || sign == UInt8(ascii: "=") }

    package mutating func decode(_ text: [UInt8]) -> [UInt8] {
        var bytes: [UInt8] = []
        for sign in text {
            guard let value = Self.values[Int(sign)] else { continue }
            bits = bits << 6 | UInt32(value)
            bitCount += 6
            guard bitCount >= 8 else { continue }
            bitCount -= 8
            bytes.append(UInt8(truncatingIfNeeded: bits >> bitCount))
        }
        return bytes
    }
}
