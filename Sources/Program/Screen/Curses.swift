import CDaybookCurses
import DaybookSystem
import DaybookTerminal
import DaybookText

/// The bridge to ncurses. The shim owns the one window; text is copied as it crosses in either direction.
struct Curses {
    static var library: SharedLibrary { SharedLibrary(curses_library()) }

    private let hasColor: Bool

    /// Takes over the terminal, until `close`.
    init?(hasColor: Bool) {
        guard curses_open() else { return nil }
        self.hasColor = hasColor
    }

    var mustEnd: Bool { curses_must_end() }

    /// How many a picture may use.
    var pictureColors: Int { !hasColor || curses_colors() < 8 ? 0 : curses_colors() == 256 ? 240 : 8 }

    func measure() -> Size {
        curses_follow_size()
        return Size(columns: Int(curses_columns()), rows: Int(curses_rows()))
    }

    func close() { curses_leave() }
    func suspend() { curses_suspend() }
    func repaint() { curses_repaint() }

    /// Lends the terminal, as it was found, to another program.
    func away<Result>(_ body: () throws -> Result) rethrows -> Result {
        curses_leave()
        defer { curses_resume() }
        return try body()
    }

    /// Whether a key or a signal came in time.
    @discardableResult
    func wait(milliseconds: Int) -> Bool { curses_wait(Int32(clamping: milliseconds)) }

    func read(milliseconds: Int) -> KeyReader.Input? {
        let code = curses_read(Int32(clamping: milliseconds))
        guard code >= 0 else { return nil }
        return UInt8(exactly: code).map { .byte($0) } ?? .named(curses_key_name(code).map(String.init(cString:)) ?? "")
    }

    /// Replaces whole rows. Nothing shows before `flush`.
    func draw(_ lines: [StyledText], fromRow first: Int) {
        for (row, line) in zip(Int32(clamping: first)..., lines) {
            curses_erase_row(row)
            var column = 0
            for span in line.spans {
                let look = Self.look(of: span.style)
                curses_set_look(Int32(look.attributes), hasColor ? look.color : 0)
                if case .picture(let ink, let paper) = span.style { curses_set_colors(Int32(ink), Int32(paper)) }
                // Placing each character keeps a dispute over one width from shifting the rest of the row.
                for piece in span.text.utf8.allSatisfy({ $0 < 0x80 }) ? [span.text] : span.text.map(String.init) {
                    curses_put(row, Int32(clamping: column), Self.drawable(piece))
                    column += piece.displayWidth
                }
            }
        }
    }

    /// The cursor is on the first row, or hidden.
    func flush(cursorColumn: Int?) { curses_flush(Int32(clamping: cursorColumn ?? -1)) }

    /// Terminals and ncurses disagree on the width of an emoji that is joined from several, so only its first is sent.
    private static func drawable(_ piece: String) -> String {
        guard let first = piece.unicodeScalars.first, first.properties.isEmoji,
            piece.unicodeScalars.contains(where: {
                ["\u{200D}", "\u{FE0F}"].contains($0) || $0.properties.isEmojiModifier
            })
        else { return piece }
        return String(first)
    }

    /// Only basic colours on the terminal's own background, which suits light themes and dark.
    private static func look(of style: Style) -> (attributes: Int, color: Int32) {
        let (own, red, green, yellow, cyan): (Int32, Int32, Int32, Int32, Int32) = (0, 1, 2, 3, 6)
        return switch style {
        case .plain, .added, .removed, .picture: (0, own)
        case .match: (CURSES_BOLD | CURSES_UNDERLINE, red)
        case .currentMatch: (CURSES_BOLD | CURSES_REVERSE, red)
        case .faint: (CURSES_DIM, own)
        case .heading: (CURSES_BOLD, own)
        case .id, .star, .notice: (0, yellow)
        case .date, .chart: (0, green)
        case .tag, .code: (0, cyan)
        case .emphasis, .link: (CURSES_UNDERLINE, own)
        case .struck: (CURSES_DIM, own)
        }
    }
}
