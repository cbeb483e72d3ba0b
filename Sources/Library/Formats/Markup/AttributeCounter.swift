import DaybookText

/// Refuses a tag with very many attributes before libxml2 sees it, which compares each with all the others.
struct AttributeCounter {
    private static let most: Int = 1000

    /// In HTML an attribute needs no value.
    private let countsBareNames: Bool
    /// Nil outside a tag.
    private var count: Int?
    private var openQuote: UInt8?
    private var previous: UInt8 = 0
    private var expectsValue: Bool = false

    init(countsBareNames: Bool) {
        self.countsBareNames = countsBareNames
    }

    /// To be called with each piece of the text, in order.
    mutating func check(_ bytes: [UInt8]) throws {
        for byte in bytes {
            if let known = count {
                guard known <= Self.most else { throw ImportError.tooManyAttributes(limit: Self.most) }
                readInTag(byte, count: known)
            } else if previous == UInt8(ascii: "<") && byte.isASCIILetter {
                count = 0
            }
            previous = byte
        }
    }

    private mutating func readInTag(_ byte: UInt8, count known: Int) {
        if let quote = openQuote {
            if byte == quote { openQuote = nil }
            return
        }
        guard byte > 0x20 else { return }
        if byte == UInt8(ascii: ">") {
            count = nil
        } else if expectsValue && Self.isQuote(byte) {
            openQuote = byte
            if !countsBareNames { count = known + 1 }
        } else if countsBareNames && !expectsValue && byte != UInt8(ascii: "=")
            && (previous <= 0x20 || Self.isQuote(previous))
        {
            count = known + 1
        }
        expectsValue = byte == UInt8(ascii: "=")
    }

    private static func isQuote(_ byte: UInt8) -> Bool { byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "'") }
}
