import Text

/// Korean hangs particles and verb endings on its words without a space.
enum Korean {
    private static let endings: Set<Substring> = Set(
        ("은 는 이 가 을 를 의 에 와 과 도 만 로 으로 에서 에게 한테 께서 부터 까지 보다 처럼 마다 이랑 랑 하고 이나 "
            + "에는 에도 에서는 에서도 에서의 에게는 에게서 으로는 로는 으로서 로서 으로부터 로부터 와의 과의 들 들은 들이 "
            + "들을 들의 들과 이다 였다 이었다 입니다 하다 한다 했다 하는 하여 했던 합니다 했습니다 된다 되었다 되는")
            .split(separator: " "))

    static func isHangul(_ token: Token) -> Bool {
        (0xAC00...0xD7A3).contains(token.scalar) || (0x1100...0x11FF).contains(token.scalar)
    }

    static func isEnding(_ text: String) -> Bool { endings.contains(text[...]) }

    /// How many syllables are left when the longest ending is taken off. Nil if there is none.
    /// One syllable is left only before a sure particle: 아이 is a child, not 아 with 이.
    static func lengthWithoutEnding(_ word: String) -> Int? {
        guard word.unicodeScalars.last.map({ $0.value >= 0x1100 && !(0x3040...0x9FFF).contains($0.value) }) == true
        else { return nil }
        let count = word.count
        return (1..<max(count, 1)).suffix(4).first { length in
            let ending = word.suffix(count - length)
            return endings.contains(ending) && (length > 1 || ["을", "를", "은", "는", "에", "에서", "으로"].contains(ending))
        }
    }
}
