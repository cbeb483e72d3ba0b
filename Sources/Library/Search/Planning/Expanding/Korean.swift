import DaybookText

/// Korean hangs particles and verb endings on its words without a space.
enum Korean {
    private static let particles: [String] = "은는이가을를의에와과도만로랑께".map(String.init)
    private static let endings: Set<Substring> = Set(
        (particles.joined(separator: " ")
            + " 들 으로 에서 에게 한테 께서 부터 까지 보다 처럼 마다 이랑 하고 이나 에게서 한테서 으로서 로서 라는 이라는 밖에 조차 "
            + "이다 였다 이었다 입니다 하다 한다 했다 하는 하여 했던 합니다 했습니다 된다 되었다 되는")
            .split(separator: " "))

    /// Everyday nouns whose last syllable only looks like a particle.
    private static let wholeNouns: Set<Substring> = Set(
        ("가을 마을 노을 아이 나이 오이 종이 사이 차이 높이 길이 놀이 고양이 어린이 원숭이 호랑이 휴가 작가 화가 국가 평가 요가 "
            + "사과 결과 효과 치과 회의 강의 주의 사랑 자랑 지도 포도 온도 기도 파도 정도 인도 제주도 도로 서로 비만 함께 어깨")
            .split(separator: " "))

    /// In syllables.
    private static let shortestPart: Int = 2
    private static let longestCompound: Int = 8

    static func isHangul(_ token: Token) -> Bool {
        (0xAC00...0xD7A3).contains(token.scalar) || (0x1100...0x11FF).contains(token.scalar)
    }

    static func isEnding(_ text: String) -> Bool { endings.contains(text[...]) }

    /// What is left when the endings are taken off, as they may be stacked. Nil if there are none.
    static func stem(of tokens: [Token]) -> [Token]? {
        guard tokens.last.map(isHangul) == true, !wholeNouns.contains(tokens.text[...]),
            let length = (1..<tokens.count).suffix(3).first(where: { isEnding(Array(tokens[$0...]).text) })
        else { return nil }
        let rest = Array(tokens[..<length])
        // A second ending must leave two syllables: 친구에게도 is 친구, but 하도에서 is not 하.
        return tokens.count < 12 ? stem(of: rest).flatMap { $0.count > 1 ? $0 : nil } ?? rest : rest
    }

    /// A compound may be written with a space or without: the run with one at each place between two longer parts.
    static func partings(of tokens: [Token]) -> [[[Term]]] {
        guard (2 * shortestPart...longestCompound).contains(tokens.count), tokens.allSatisfy(isHangul) else {
            return []
        }
        let slots = tokens.map { [$0.term] }
        return (shortestPart...tokens.count - shortestPart).filter { !isEnding(Array(tokens[$0...]).text) }
            .map { slots[..<$0] + [[[Tokenizer.gap]]] + slots[$0...] }
    }

    /// The word with any other ending. One syllable alone is part of too many words, so it needs a particle after it.
    static func otherForms(of tokens: [Token]) -> [[Term]]? {
        stem(of: tokens).map { stem in
            stem.map { [$0.term] } + (stem.count == 1 ? [(particles + ["으"]).map { Array($0.utf8) }] : [])
        }
    }
}
