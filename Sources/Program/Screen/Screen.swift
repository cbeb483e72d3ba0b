import DaybookMarkdown
import DaybookSystem
import DaybookTerminal
import DaybookViewModels

/// The interactive screen: reads keys, lets the view models act on them, and draws what has changed.
package final class Screen {
    /// How many milliseconds pass between looks for other programs' writes.
    private static let tick: Int = 250
    /// How many pass without a key before meaning is asked.
    private static let pause: Int = 120
    /// The least that pass between looks at the followed folders and the sync folder.
    private static let folderTick: Double = 400

    let model: BrowserViewModel
    let state: ScreenState
    let curses: Curses
    let console: Console
    let environment: [String: String]
    var isDone: Bool = false
    /// Apart from the rest, so that a key is echoed without laying out any results.
    private let firstRow: Observed = Observed()
    private let otherRows: Observed = Observed()
    private var cursorColumn: Int?
    private var nextLookAtFolders: Double = 0

    package static func canOpen(environment: [String: String]) -> Bool {
        File.standardInput.isTerminal && File.standardOutput.isTerminal && environment["TERM"] != "dumb"
    }

    /// Takes over the terminal. Nil if it turns out not to be one that can show a screen.
    package init?(_ model: BrowserViewModel, console: Console, program: String, environment: [String: String]) throws {
        try Curses.library.require()
        try SharedLibrary.markdown.require()
        guard let curses = Curses(hasColor: console.layout.hasColor) else { return nil }
        self.model = model
        self.curses = curses
        self.console = console
        self.environment = environment
        state = ScreenState(size: curses.measure(), hasColor: console.layout.hasColor, program: program)
    }

    /// Returns when the user leaves or `mustClose`, with the terminal as it was.
    package func run(until mustClose: () -> Bool) {
        defer { curses.close() }
        var keys = KeyReader(source: curses.read)
        while true {
            fit()
            while !isDone, let key = keys.next() { handle(key) }
            guard !isDone, !curses.mustEnd, !mustClose() else { return }
            fit()
            drawFirstRow()
            guard model.update(isCancelled: { [curses] in curses.wait(milliseconds: 0) }) else { continue }
            fit()
            otherRows.drawIfChanged { curses.draw(linesBelowFirstRow, fromRow: 1) }
            drawFirstRow()
            waitForKey()
        }
    }

    /// What takes longer than a keystroke should is left for a pause in the typing.
    private func waitForKey() {
        if let picture = nextPicture {
            if !curses.wait(milliseconds: Self.pause) { draw(picture) }
            return
        }
        let awaitsMeaning = model.list.awaitsMeaning
        guard !curses.wait(milliseconds: awaitsMeaning ? Self.pause : Self.tick) else { return }
        if awaitsMeaning { model.list.refine() } else { followFoldersIfDue() }
    }

    /// Only between keys, and for at most a fifth of the time, however many notes there are.
    private func followFoldersIfDue() {
        let start = RunningProcess.milliseconds
        guard start >= nextLookAtFolders else { return }
        model.followFolders()
        model.sync()
        let end = RunningProcess.milliseconds
        nextLookAtFolders = end + max(Self.folderTick, 4 * (end - start))
    }

    private func fit() {
        let size = curses.measure()
        if !state.pictures.isEmpty && (size != state.size || model.reader == nil) { state.pictures = [:] }
        state.size = size
        model.list.fit(rows: SearchView(model, state: state).room)
    }

    private func drawFirstRow() {
        firstRow.drawIfChanged {
            let line: StyledText
            cursorColumn = nil
            if state.helpTop != nil {
                line = HelpView(state: state).status
            } else if let reader = model.reader {
                line = ReaderView(reader, state: state).status
            } else {
                (line, cursorColumn) = QueryView.line(of: model.query, width: state.size.columns)
            }
            curses.draw([line], fromRow: 0)
        }
        curses.flush(cursorColumn: cursorColumn)
    }

    private var linesBelowFirstRow: [StyledText] {
        let page =
            state.helpTop != nil
            ? HelpView(state: state).lines
            : model.reader.map { ReaderView($0, state: state).lines } ?? SearchView(model, state: state).lines
        let footer = FooterView(model: model, state: state).lines
        return page.filling(rows: state.size.rows - 1 - footer.count) + footer
    }
}
