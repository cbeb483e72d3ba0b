/// A written date cut into numbers, words and signs, from which the time and offset are taken first.
struct DatePieces {
    private var pieces: [DatePiece]
    private(set) var secondOfDay: Int?
    private(set) var offset: Int?

    /// Nil if the text holds something that no date does.
    init?(_ text: String) {
        guard let pieces = DateLexer.pieces(of: text) else { return nil }
        self.pieces = pieces
    }

    var months: [(number: Int, foreignWord: String?)] {
        pieces.compactMap { if case .month(let number, let word) = $0 { (number, word) } else { nil } }
    }

    /// As in "25 Mar 24".
    var hasMonthAfterFirstNumber: Bool {
        let named = pieces.filter { if case .sign = $0 { false } else { true } }
        guard named.count > 2, case .number = named[0], case .month = named[1] else { return false }
        return true
    }

    var isEmpty: Bool { pieces.isEmpty }

    var numbers: [(value: Int, digits: Int)] {
        pieces.compactMap { if case .number(let value, let digits) = $0 { (value, digits) } else { nil } }
    }

    /// Removes the time of day and the offset. False if they are impossible, or if stray words remain.
    mutating func takeTime() -> Bool {
        if let start = pieces.indices.first(where: startsTime) {
            guard takeClock(at: start), takeZoneName(at: start) || takeOffset(at: start) else { return false }
        }
        return pieces.allSatisfy {
            switch $0 {
            case .number, .month: true
            case .sign(let sign): sign.isASCII && sign != ":" && sign != "+"
            case .word, .zone: false
            }
        }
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

    private mutating func takeZoneName(at index: Int) -> Bool {
        if case .zone(let hours)? = piece(at: index) {
            offset = hours * 3600
        } else if piece(at: index) == .word("cst") && hasMonthAfterFirstNumber {
            // The form of RFC 2822, where it is America's.
            offset = -6 * 3600
        } else {
            return false
        }
        pieces.remove(at: index)
        return true
    }

    private func startsTime(_ index: Int) -> Bool {
        guard case .number = pieces[index] else { return [.word("t"), .sign("前"), .sign("後")].contains(pieces[index]) }
        let next = piece(at: index + 1)
        return [.sign(":"), .sign("時"), .word("am"), .word("pm")].contains(next)
    }

    private mutating func takeClock(at index: Int) -> Bool {
        _ = take(.word("t"), at: index)
        // Chinese, Japanese and Korean name the half of the day first.
        let leadingHalf = take(.sign("前"), at: index) ? 0 : take(.sign("後"), at: index) ? 12 : nil
        guard case .number(let value, let digits)? = piece(at: index), [1, 2, 4, 6].contains(digits) else {
            return false
        }
        pieces.remove(at: index)
        var hour = digits == 6 ? value / 10_000 : digits == 4 ? value / 100 : value
        var minute = digits == 6 ? value / 100 % 100 : digits == 4 ? value % 100 : takeSixtieths(at: index) ?? 0
        var second = digits == 6 ? value % 100 : takeSixtieths(at: index) ?? 0
        if take(.sign("時"), at: index) {
            minute = takeCount(of: "分", at: index) ?? minute
            second = takeCount(of: "秒", at: index) ?? second
        }
        // A fraction of a second is dropped.
        if piece(at: index) == .sign("."), case .number? = piece(at: index + 1) {
            pieces.removeSubrange(index...index + 1)
        }
        if let half = leadingHalf ?? takeHalf(at: index) {
            guard hour <= 12 else { return false }
            hour = hour % 12 + half
            while take(.sign("."), at: index) || take(.word("m"), at: index) {}
        }
        secondOfDay = hour * 3600 + minute * 60 + min(second, 59)
        return hour < 24 && minute < 60 && second <= 60
    }

    /// The hour at which that half of the day starts.
    private mutating func takeHalf(at index: Int) -> Int? {
        ["am", "a", "pm", "p"].firstIndex { take(.word($0), at: index) }.map { $0 >= 2 ? 12 : 0 }
    }

    private mutating func takeCount(of unit: Unicode.Scalar, at index: Int) -> Int? {
        guard case .number(let value, _)? = piece(at: index), piece(at: index + 1) == .sign(unit) else { return nil }
        pieces.removeSubrange(index...index + 1)
        return value
    }

    private mutating func takeSixtieths(at index: Int) -> Int? {
        guard piece(at: index) == .sign(":"), case .number(let value, 2)? = piece(at: index + 1) else { return nil }
        pieces.removeSubrange(index...index + 1)
        return value
    }

    private func piece(at index: Int) -> DatePiece? { index < pieces.count ? pieces[index] : nil }

    private mutating func take(_ wanted: DatePiece, at index: Int) -> Bool {
        guard piece(at: index) == wanted else { return false }
        pieces.remove(at: index)
        return true
    }
}
