import CDaybookCrypto

/// The measures of an encrypted journal's pages. They are numbered from 1.
package enum Page {
    package static let size: Int = Int(CRYPTO_PAGE_BYTES)
    /// At the end of each page, where SQLite leaves room for the IV and the MAC.
    package static let reservedBytes: Int = Int(CRYPTO_RESERVED_BYTES)

    static func number(at offset: Int) -> Int { offset / size + 1 }
    static func offset(of number: Int) -> Int { (number - 1) * size }
    static func blank() -> [UInt8] { [UInt8](repeating: 0, count: size) }
}
