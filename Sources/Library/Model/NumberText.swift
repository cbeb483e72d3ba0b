extension Int {
    /// With leading zeros.
    package func padded(to width: Int) -> String {
        let digits = String(self)
        return String(repeating: "0", count: Swift.max(0, width - digits.utf8.count)) + digits
    }

    /// "3,413".
    package var grouped: String {
        self < 1000 ? String(self) : (self / 1000).grouped + "," + (self % 1000).padded(to: 3)
    }

    /// "1 entry", "3,413 entries".
    package func counting(_ one: String, _ many: String? = nil) -> String {
        "\(grouped) \(self == 1 ? one : many ?? one + "s")"
    }
}

extension String {
    /// Each run of `#` takes the last digits of the next number. An import writes two dates an entry this way.
    init(filling pattern: StaticString, with numbers: [Int]) {
        self = pattern.withUTF8Buffer { pattern in
            String(unsafeUninitializedCapacity: pattern.count) { text in
                var index = numbers.count
                var number = 0
                for offset in pattern.indices.reversed() {
                    text[offset] = pattern[offset]
                    guard pattern[offset] == 0x23 else { continue }
                    if offset == pattern.count - 1 || pattern[offset + 1] != 0x23 {
                        index -= 1
                        number = abs(numbers[index])
                    }
                    text[offset] = UInt8(0x30 + number % 10)
                    number /= 10
                }
                return pattern.count
            }
        }
    }
}
