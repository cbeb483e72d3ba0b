import DaybookText

/// The query being typed, edited as in a shell. The cursor moves by whole characters.
package struct QueryLine: Equatable, Sendable {
    /// How far the cursor moves, or how much is deleted.
    package enum Step: Sendable {
        case left, right, wordLeft, wordRight, start, end
    }

    /// Room for more words than a query may have, yet little enough that a mistaken paste stays quick.
    private static let mostBytes: Int = 16_384

    package private(set) var beforeCursor: String = ""
    package private(set) var afterCursor: String = ""

    package init(_ text: String = "") {
        insert(text)
    }

    package var text: String { beforeCursor + afterCursor }
    /// Nil, which asks for every entry, while nothing but spaces is typed.
    package var query: String? { text.isBlank ? nil : text }

    /// Line breaks and tabs become spaces, and other control characters are dropped.
    package mutating func insert(_ typed: String) {
        var room = Self.mostBytes - beforeCursor.utf8.count - afterCursor.utf8.count
        for scalar in typed.unicodeScalars {
            let isControl = scalar.properties.generalCategory == .control
            let isBreak = Character(scalar).isNewline || scalar == "\t"
            room -= scalar.utf8.count
            guard room >= 0 else { return }
            if isBreak || !isControl { beforeCursor.unicodeScalars.append(isBreak ? " " : scalar) }
        }
    }

    package mutating func move(_ step: Step) {
        let (left, right) = reach(of: step)
        afterCursor = beforeCursor.suffix(left) + afterCursor
        beforeCursor = String(beforeCursor.dropLast(left)) + afterCursor.prefix(right)
        afterCursor = String(afterCursor.dropFirst(right))
    }

    package mutating func delete(_ step: Step) {
        let (left, right) = reach(of: step)
        beforeCursor = String(beforeCursor.dropLast(left))
        afterCursor = String(afterCursor.dropFirst(right))
    }

    /// In characters on either side of the cursor.
    private func reach(of step: Step) -> (left: Int, right: Int) {
        switch step {
        case .left: (1, 0)
        case .right: (0, 1)
        case .wordLeft: (Self.lengthOfWord(in: beforeCursor.reversed()), 0)
        case .wordRight: (0, Self.lengthOfWord(in: afterCursor))
        case .start: (beforeCursor.count, 0)
        case .end: (0, afterCursor.count)
        }
    }

    /// With the spaces that come first.
    private static func lengthOfWord(in characters: some Collection<Character>) -> Int {
        characters.count - characters.drop(while: \.isWhitespace).drop { !$0.isWhitespace }.count
    }
}
