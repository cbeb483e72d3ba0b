/// The FNV-1a hash, which can be extended a byte at a time.
@usableFromInline
package enum FNV {
    @inlinable package static var start: UInt64 { 0xCBF2_9CE4_8422_2325 }

    @inlinable
    package static func adding(_ hash: UInt64, _ byte: UInt8) -> UInt64 { (hash ^ UInt64(byte)) &* 0x100_0000_01B3 }
}
