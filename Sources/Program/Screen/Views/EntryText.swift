import DaybookModel
import DaybookSearch
import DaybookTerminal
import DaybookText
import DaybookViewModels

/// A window on an entry. Only the passages that it touches are wrapped, however long the entry is.
final class EntryText {
    typealias Place = ReaderViewModel.Place

    private let reader: ReaderViewModel
    private let layout: Layout
    private let height: Int
    private let passages: Passages
    private let files: FilesView
    private let namesPackage: Bool
    private var wrapped: [Int: [StyledText]] = [:]

    /// Pictures are drawn only with a `state`.
    init(_ reader: ReaderViewModel, layout: Layout, height: Int, state: ScreenState? = nil) {
        files = FilesView(states: reader.fileStates, pictures: state?.pictures ?? [:])
        namesPackage = state?.cannotDraw == true && reader.row.entry.files.contains(where: \.isPicture)
        self.reader = reader
        self.layout = layout
        self.height = max(height, 1)
        passages = Passages(of: reader.row.entry.body)
    }

    var visibleLines: [StyledText] {
        var lines = Array(lines(of: top.passage).dropFirst(top.line))
        var passage = top.passage + 1
        while lines.count < height && passage < passages.count {
            lines += self.lines(of: passage)
            passage += 1
        }
        return Array(lines.prefix(height))
    }

    /// The same, but with the entry's number and date on top wherever the match lies.
    var preview: [StyledText] {
        guard top > .start else { return visibleLines }
        let heading = EntryView.heading(of: reader.row, notePath: reader.notePath, layout: layout).prefix(
            min(2, height / 6) + 1)
        let gap = StyledText("⋮", .faint)
        return Array(heading) + [gap] + Array(visibleLines.dropFirst(heading.count + 1))
    }

    /// How much of the entry lies above the window's last line. Nil if all of it is on show.
    var percentRead: Int? {
        let last = moved(top, by: height - 1)
        guard last < end else { return top > .start ? 100 : nil }
        let range = passages[last.passage]
        let offset = range.lowerBound + range.count * (last.line + 1) / lines(of: last.passage).count
        return min(100 * offset / max(reader.row.entry.body.utf8.count, 1), 99)
    }

    func place(after scroll: Scroll) -> Place {
        switch scroll {
        case .lines(let distance): fillingWindow(from: moved(top, by: distance))
        case .toStart: .start
        case .toEnd: fillingWindow(from: end)
        }
    }

    private lazy var top: Place = fillingWindow(from: reader.place.map { moved($0, by: 0) } ?? placeShowingMatch)

    /// The start of the entry if the match can be seen from there; otherwise a little above the match.
    private var placeShowingMatch: Place {
        guard let match = reader.bodyMatch else { return .start }
        let passage = passages.index(holding: match.lowerBound)
        let line = lines(of: passage).firstIndex { $0.spans.contains { $0.style == .currentMatch } } ?? 0
        let place = Place(passage: passage, line: line)
        return passage == 0 && line < height - 2 ? .start : moved(place, by: -height / 2)
    }

    private var end: Place { Place(passage: passages.count - 1, line: lines(of: passages.count - 1).count - 1) }

    /// Moves back as far as it takes to leave no empty rows under the entry's end.
    private func fillingWindow(from place: Place) -> Place {
        moved(moved(place, by: height - 1), by: 1 - height)
    }

    /// It stops at either end, and brings back a place that an edit or a resize has left outside the text.
    private func moved(_ place: Place, by distance: Int) -> Place {
        var passage = min(place.passage, passages.count - 1)
        var line = min(place.line, lines(of: passage).count - 1) + distance
        while line < 0 && passage > 0 {
            passage -= 1
            line += lines(of: passage).count
        }
        while line >= lines(of: passage).count && passage < passages.count - 1 {
            line -= lines(of: passage).count
            passage += 1
        }
        return Place(passage: passage, line: min(max(line, 0), lines(of: passage).count - 1))
    }

    /// Never empty. The heading belongs to the first passage and the metadata to the last.
    private func lines(of passage: Int) -> [StyledText] {
        if let lines = wrapped[passage] { return lines }
        let body = MarkdownView(reader.row.entry.body, matches: reader.row.bodyMatches, current: reader.bodyMatch)
        var lines = body.lines(in: passages[passage], layout: layout)
        let isLast = passage == passages.count - 1
        // The line break that ends a passage does not begin another line.
        if !isLast && lines.count > 1 && lines.last?.isEmpty == true { lines.removeLast() }
        if passage == 0 {
            lines = EntryView.heading(of: reader.row, notePath: reader.notePath, layout: layout) + [""] + lines
        }
        if isLast {
            while lines.count > 1 && lines.last?.isEmpty == true { lines.removeLast() }
            lines += EntryView.footing(of: reader.row, files: files, layout: layout)
            if namesPackage { lines += layout.paragraph(StyledText(FilesView.advice, .faint)) }
            lines += reader.backlinks.lines(layout: layout)
        }
        wrapped[passage] = lines
        return lines
    }
}
