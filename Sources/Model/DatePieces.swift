import Text

/// A written date cut into numbers, words and signs, from which the time and offset are taken first.
struct DatePieces {
    private enum Piece: Equatable {
        case number(Int, digits: Int)
        case word(String)
        case sign(Unicode.Scalar)
    }

    private var pieces: [Piece] = []
    private(set) var month: Int?
    private(set) var secondOfDay: Int?
    private(set) var offset: Int?

    /// Nil if the text holds something that no date does.
    init?(_ text: String) {
        pieces.reserveCapacity(16)
        var rest = text.unicodeScalars[...]
        while let scalar = rest.first {
            if scalar.isASCII && UInt8(scalar.value).isASCIIDigit {
                var (value, digits) = (0, 0)
                while let next = rest.first, next.isASCII, UInt8(next.value).isASCIIDigit {
                    if digits < 12 { value = value * 10 + Int(next.value - 0x30) }
                    digits += 1
                    rest.removeFirst()
                }
                pieces.append(.number(value, digits: digits))
            } else if scalar.isASCII && UInt8(scalar.value).isASCIILetter {
                let letters = rest.prefix { $0.isASCII && UInt8($0.value).isASCIILetter }
                rest = rest[letters.endIndex...]
                guard add(word: String(letters).lowercased()) else { return nil }
            } else {
                rest.removeFirst()
                if ":+-./,_".unicodeScalars.contains(scalar) {
                    pieces.append(.sign(scalar))
                } else if !scalar.properties.isWhitespace && !"年月日년월일".unicodeScalars.contains(scalar) {
                    return nil
                }
            }
        }
    }

    var isEmpty: Bool { pieces.isEmpty }

    var numbers: [(value: Int, digits: Int)] {
        pieces.compactMap { if case .number(let value, let digits) = $0 { (value, digits) } else { nil } }
    }

    /// Removes the time of day and the offset. False if they are impossible, or if stray words remain.
    mutating func takeTime() -> Bool {
        if let start = pieces.indices.first(where: startsTime) {
            guard takeClock(at: start), takeOffset(at: start) else { return false }
        }
        return !pieces.contains { if case .word = $0 { true } else { $0 == .sign(":") || $0 == .sign("+") } }
    }

    /// Removes an offset if one stands at `index`. False if it is impossible.
    mutating func takeOffset(at index: Int) -> Bool {
        if ["z", "utc", "gmt"].contains(where: { take(.word($0), at: index) }) { offset = 0 }
        let sign = take(.sign("+"), at: index) ? 1 : take(.sign("-"), at: index) ? -1 : 0
        guard sign != 0 else { return true }
        guard case .number(let value, let digits)? = piece(at: index), digits <= 4 else { return false }
        pieces.remove(at: index)
        let (hours, minutes) = digits > 2 ? (value / 100, value % 100) : (value, takeSixtieths(at: index) ?? 0)
        offset = sign * (hours * 3600 + minutes * 60)
        return hours < 15 && minutes < 60
    }

    private mutating func add(word: String) -> Bool {
        if ["t", "z", "am", "pm", "a", "p", "m", "utc", "gmt"].contains(word) {
            pieces.append(.word(word))
        } else if let named = DateReader.month(named: word), month == nil {
            month = named
        } else {
            return ["st", "nd", "rd", "th", "of", "at", "the"].contains(word) || DateReader.weekday(named: word) != nil
        }
        return true
    }

    private func startsTime(_ index: Int) -> Bool {
        guard case .number = pieces[index] else { return pieces[index] == .word("t") }
        return [.sign(":"), .word("am"), .word("pm")].contains(piece(at: index + 1))
    }

    private mutating func takeClock(at index: Int) -> Bool {
        _ = take(.word("t"), at: index)
        guard case .number(let value, let digits)? = piece(at: index), [1, 2, 4, 6].contains(digits) else {
            return false
        }
        pieces.remove(at: index)
        var hour = digits == 6 ? value / 10_000 : digits == 4 ? value / 100 : value
        let minute = digits == 6 ? value / 100 % 100 : digits == 4 ? value % 100 : takeSixtieths(at: index) ?? 0
        let second = digits == 6 ? value % 100 : takeSixtieths(at: index) ?? 0
        // A fraction of a second is dropped.
        if piece(at: index) == .sign("."), case .number? = piece(at: index + 1) {
            pieces.removeSubrange(index...index + 1)
        }
        if let half = ["am", "a", "pm", "p"].firstIndex(where: { take(.word($0), at: index) }) {
            guard hour <= 12 else { return false }
            hour = hour % 12 + (half >= 2 ? 12 : 0)
            while take(.sign("."), at: index) || take(.word("m"), at: index) {}
        }
        secondOfDay = hour * 3600 + minute * 60 + min(second, 59)
        return hour < 24 && minute < 60 && second <= 60
    }

    private mutating func takeSixtieths(at index: Int) -> Int? {
        guard piece(at: index) == .sign(":"), case .number(let value, 2)? = piece(at: index + 1) else { return nil }
        pieces.removeSubrange(index...index + 1)
        return value
    }

    private func piece(at index: Int) -> Piece? { index < pieces.count ? pieces[index] : nil }

    private mutating func take(_ wanted: Piece, at index: Int) -> Bool {
        guard piece(at: index) == wanted else { return false }
        pieces.remove(at: index)
        return true
    }
}
