import DaybookText

/// How many of an entry's words start with each letter, weighted by their columns. A prefix of one letter stands for
/// thousands of words and a tenth of all postings, and it is the first key of every word typed. So its sum is stored.
package enum Initials {
    struct Count {
        /// In `letters`.
        let letterIndex: Int
        let frequency: Int
    }

    private static let latin: ClosedRange<UInt32> = 0x61...0x7A
    private static let cyrillic: ClosedRange<UInt32> = 0x430...0x45F
    /// Every letter that is counted. They are those of a spelling without accents.
    static let letters: [UInt32] = Array(latin) + Array(cyrillic)

    /// The letter, if the spelling is just one and that one is counted.
    package static func letter(thatIs spelling: Term) -> UInt32? {
        spelling.withUnsafeBufferPointer { bytes in
            guard !bytes.isEmpty else { return nil }
            let (scalar, length) = bytes.scalar(at: 0)
            return length == bytes.count && index(of: scalar) != nil ? scalar : nil
        }
    }

    /// The letter under which a term is counted.
    package static func letter(of term: Term) -> UInt32? {
        term.withUnsafeBufferPointer(index(ofTerm:)).map { letters[$0] }
    }

    static func counts(in columns: [[UInt8]]) -> [Count] {
        var frequencies = [Int](repeating: 0, count: letters.count)
        frequencies.withUnsafeMutableBufferPointer { frequencies in
            for (column, terms) in zip(Column.allCases, columns) {
                let weight = column.weight
                terms.withUnsafeBufferPointer {
                    CutEntry.forEachTerm(in: $0) { if let index = index(ofTerm: $0) { frequencies[index] &+= weight } }
                }
            }
        }
        return frequencies.indices.filter { frequencies[$0] > 0 }.map {
            Count(letterIndex: $0, frequency: min(frequencies[$0], Int(UInt16.max)))
        }
    }

    /// In `letters`.
    @inline(__always)
    private static func index(of letter: UInt32) -> Int? {
        if letter >= 0x61 && letter <= 0x7A { return Int(letter - 0x61) }
        return cyrillic.contains(letter) ? latin.count + Int(letter - cyrillic.lowerBound) : nil
    }

    @inline(__always)
    private static func index(ofTerm term: UnsafeBufferPointer<UInt8>) -> Int? {
        guard let first = term.first else { return nil }
        if first < 0x80 { return index(of: UInt32(first)) }
        let scalar = term.scalar(at: 0).value
        if scalar < twoByteLetters.count { return twoByteLetters[Int(scalar)] }
        // Beyond these blocks no letter is Latin or Cyrillic without its accents.
        let mayBeLatin =
            (0x1D00...0x1EFF).contains(scalar) || (0x2C60...0x2C7F).contains(scalar)
            || (0xA720...0xA7FF).contains(scalar)
        return mayBeLatin ? index(withoutAccents: scalar) : nil
    }

    /// Up to the end of the Cyrillic letters.
    private static let twoByteLetters: [Int?] = (0..<0x530).map { $0 < 0x80 ? nil : index(withoutAccents: $0) }

    private static func index(withoutAccents scalar: UInt32) -> Int? {
        let plain = Unicode.Scalar(scalar).map { Folding.plain(Term(String($0).utf8)) } ?? []
        return plain.isEmpty ? nil : index(of: plain.withUnsafeBufferPointer { $0.scalar(at: 0).value })
    }
}
