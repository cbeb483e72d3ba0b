import DaybookText

extension StyledText {
    /// The lines of a picture in block characters. Of its escape codes only the colours are kept.
    package static func lines(ofPicture drawn: [UInt8]) -> [StyledText] {
        let escape: UInt8 = 0x1B
        return drawn.split(separator: UInt8(ascii: "\n")).map { row in
            let pieces = row.split(separator: escape, omittingEmptySubsequences: false)
            var line = StyledText(String(utf8: pieces[0]))
            for piece in pieces.dropFirst() {
                let code = piece.prefix { !$0.isASCIILetter }
                let numbers = code.dropFirst().split(separator: UInt8(ascii: ";")).compactMap {
                    UInt8(String(utf8: $0))
                }
                line += StyledText(String(utf8: piece.dropFirst(code.count + 1)), style(ofCode: numbers))
            }
            return line
        }.filter { !$0.isEmpty }
    }

    /// "38;5;INK;48;5;PAPER" for 256 colours, and "3INK;4PAPER" for eight. A transparent part has none.
    private static func style(ofCode numbers: [UInt8]) -> Style {
        switch numbers.count {
        case 6: .picture(ink: numbers[2], paper: numbers[5])
        case 2: .picture(ink: numbers[0] % 10, paper: numbers[1] % 10)
        default: .plain
        }
    }
}
