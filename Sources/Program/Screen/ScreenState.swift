import DaybookTerminal
import Observation

struct Size: Equatable {
    var columns: Int
    var rows: Int
}

enum Scroll {
    case lines(Int)
    case toStart, toEnd
}

/// What the views need to know that has nothing to do with the journal.
@Observable
final class ScreenState {
    var size: Size
    /// The first line of the help that is on show. Nil while the help is closed.
    var helpTop: Int?
    /// The pictures of the entry that is being read, by hash, as far as they are drawn. An unreadable one has no lines.
    var pictures: [String: [StyledText]] = [:]
    /// Whether a picture was to be drawn, and nothing is installed for that.
    var cannotDraw: Bool = false
    let hasColor: Bool
    /// How a suggested command must begin to reach this journal.
    let program: String

    init(size: Size, hasColor: Bool, program: String) {
        self.size = size
        self.hasColor = hasColor
        self.program = program
    }

    /// The rows between the first and the last.
    var pageHeight: Int { max(size.rows - 2, 1) }

    /// For running text, which is hard to read in longer lines.
    func layout(width: Int) -> Layout {
        Layout(width: min(max(width, 4), 100), hasColor: hasColor, program: program)
    }
}
