import DaybookText

/// How far a word of the journal is from a typed one: an edit distance in which people's usual slips cost less.
struct Misspelling {
    private let typed: [UInt32]
    private let typedLetters: UInt64
    /// For each letter, by its low six bits, the places where the typed word has it.
    private var places: [UInt64] = Array(repeating: 0, count: 64)
    let mostEdits: Int
    /// The cost past which a word is no longer a plausible repair.
    let limit: Float
    private var word: [UInt32] = []
    private var table: [Float] = []

    /// Nil for a word too short or too long to guess at, or one with a digit in it.
    init?(_ spelling: Term) {
        typed = String(utf8: spelling).unicodeScalars.map(\.value)
        guard (3...64).contains(typed.count), !spelling.contains(where: \.isASCIIDigit) else { return nil }
        typedLetters = typed.reduce(0) { $0 | 1 << UInt64($1 & 63) }
        for (place, letter) in typed.enumerated() { places[Int(letter & 63)] |= 1 << UInt64(place) }
        (mostEdits, limit) =
            switch typed.count {
            case 3: (1, 1.2)
            case 4: (2, 1.45)
            case ..<8: (2, 2.0)
            default: (3, 2.6)
            }
    }

    /// Nil if it is past the limit.
    @inline(__always)
    mutating func cost(of spelling: UnsafeBufferPointer<UInt8>) -> Float? {
        // Nearly every word fails on its length or on the letters that it has.
        var letters: UInt64 = 0
        var length = 0
        var offset = 0
        while offset < spelling.count {
            let (value, size) = spelling.scalar(at: offset)
            letters |= 1 &<< UInt64(value & 63)
            length &+= 1
            offset &+= size
        }
        guard abs(length - typed.count) <= mostEdits, (letters & ~typedLetters).nonzeroBitCount <= mostEdits,
            (typedLetters & ~letters).nonzeroBitCount <= mostEdits
        else { return nil }
        guard letters == typedLetters || edits(to: spelling) <= mostEdits else { return nil }
        let cost = distance(to: spelling)
        // Quick fingers send a letter further than one place, which would otherwise count as two slips.
        let isJumbled = length == typed.count && letters == typedLetters && word.sorted() == typed.sorted()
        return isJumbled && length <= 6 ? min(cost ?? 1.2, 1.2) : cost
    }

    /// The plain number of edits and swaps, by Hyyrö's bit-parallel method, which spares most words the weighted table.
    private func edits(to spelling: UnsafeBufferPointer<UInt8>) -> Int {
        var rises: UInt64 = .max
        var falls: UInt64 = 0
        var diagonal: UInt64 = 0
        var previous: UInt64 = 0
        var count = typed.count
        var offset = 0
        let last = UInt64(truncatingIfNeeded: typed.count &- 1)
        while offset < spelling.count {
            let (value, size) = spelling.scalar(at: offset)
            let matches = places[Int(value & 63)]
            diagonal =
                (((~diagonal & matches) &<< 1) & previous) | (((matches & rises) &+ rises) ^ rises) | matches | falls
            let gains = falls | ~(diagonal | rises)
            let losses = diagonal & rises
            count &+= Int(gains &>> last & 1) &- Int(losses &>> last & 1)
            rises = losses &<< 1 | ~(diagonal | gains &<< 1 | 1)
            falls = diagonal & (gains &<< 1 | 1)
            previous = matches
            offset &+= size
        }
        return count
    }

    private mutating func distance(to spelling: UnsafeBufferPointer<UInt8>) -> Float? {
        word.removeAll(keepingCapacity: true)
        var offset = 0
        while offset < spelling.count {
            let (value, size) = spelling.scalar(at: offset)
            word.append(value)
            offset += size
        }
        // People rarely get the first letter wrong.
        let startsAlike = word.first == typed.first || word.prefix(2).elementsEqual([typed[1], typed[0]])
        let handicap: Float = startsAlike ? 0 : 0.35
        let width = word.count + 1
        if table.count < width * (typed.count + 1) { table = Array(repeating: 0, count: width * (typed.count + 1)) }
        table[0] = handicap
        for column in word.indices { table[column + 1] = table[column] + Self.omission(of: column, in: word) }
        var bestAbove = handicap
        for row in typed.indices {
            let above = row * width
            let here = above + width
            let extra = Self.omission(of: row, in: typed) + 0.1
            table[here] = table[above] + extra
            var best = table[here]
            for column in word.indices {
                var cost = min(
                    table[above + column] + Self.substitution(typed[row], word[column]),
                    table[above + column + 1] + extra,
                    table[here + column] + Self.omission(of: column, in: word))
                if row > 0 && column > 0 && typed[row] == word[column - 1] && typed[row - 1] == word[column] {
                    cost = min(cost, table[above - width + column - 1] + 0.6)
                }
                table[here + column + 1] = cost
                best = min(best, cost)
            }
            if best > limit && bestAbove + 0.6 > limit { return nil }
            bestAbove = best
        }
        let cost = table[typed.count * width + word.count]
        return cost <= limit ? cost : nil
    }

    private static func omission(of index: Int, in letters: [UInt32]) -> Float {
        index > 0 && letters[index - 1] == letters[index] ? 0.45 : isVowel(letters[index]) ? 0.7 : 0.85
    }

    private static func substitution(_ one: UInt32, _ other: UInt32) -> Float {
        if one == other { return 0 }
        if isVowel(one) && isVowel(other) { return 0.75 }
        guard one &- 0x61 < 26, other &- 0x61 < 26 else { return 1.1 }
        return confusable[Int(one - 0x61)] >> (other - 0x61) & 1 == 1 ? 0.85 : 1.1
    }

    /// Latin and Cyrillic.
    private static func isVowel(_ letter: UInt32) -> Bool {
        switch letter {
        case 0x61, 0x65, 0x69, 0x6F, 0x75, 0x79, 0x430, 0x435, 0x438, 0x43E, 0x443, 0x44B, 0x44D, 0x44E, 0x44F: true
        default: false
        }
    }

    /// For each letter, a bit for those that sound like it or lie beside it on a keyboard.
    private static let confusable: [UInt32] = {
        var masks = [UInt32](repeating: 0, count: 26)
        let chain = Array("qwertyuiop asdfghjkl zxcvbnm kcsz qc dt bp fv gj xs".utf8)
        for (one, other) in zip(chain, chain.dropFirst()) where one != 0x20 && other != 0x20 {
            masks[Int(one - 0x61)] |= 1 << UInt32(other - 0x61)
            masks[Int(other - 0x61)] |= 1 << UInt32(one - 0x61)
        }
        return masks
    }()
}
