import DaybookText

/// Sixty-four bits that tell whether bytes have changed. It is no defence against someone who wants a collision.
package enum QuickDigest {
    package static func of(_ bytes: UnsafeBufferPointer<UInt8>, after seed: Int = 0) -> Int {
        let raw = UnsafeRawBufferPointer(bytes)
        var state = mixed(UInt64(truncatingIfNeeded: seed), with: UInt64(raw.count))
        var offset = 0
        while offset + 8 <= raw.count {
            state = mixed(state, with: raw.loadUnaligned(fromByteOffset: offset, as: UInt64.self))
            offset += 8
        }
        let rest = raw[offset...].reduce(UInt64(0)) { $0 << 8 | UInt64($1) }
        return Int(truncatingIfNeeded: mixed(state, with: rest))
    }

    package static func of(_ text: String, after seed: Int = 0) -> Int {
        text.withBytes { of($0, after: seed) }
    }

    private static func mixed(_ state: UInt64, with word: UInt64) -> UInt64 {
        let product = (state ^ word ^ 0x2D35_8DCC_AA6C_78A5).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
        return product.high ^ product.low
    }
}
