import DaybookTerminal
import DaybookViewModels

// Which key does what. `HelpView` says the same to the user.
extension Screen {
    func handle(_ key: Key) {
        guard key != .other else { return }
        model.notice = nil
        switch key {
        case .control("c"): isDone = true
        case .control("z"): curses.suspend()
        case .control("l"): curses.repaint()
        case _ where state.helpTop != nil: handleInHelp(key)
        case .help: state.helpTop = 0
        case .control("n"): model.add(using: write)
        case .control("o"): model.edit(using: write, openNote: open)
        case .control("x"): model.trash()
        case .control("r"): model.undoTrash()
        case .control("s"): model.toggleStar()
        default: if let reader = model.reader { handle(key, in: reader) } else { handleInList(key) }
        }
    }

    private func handleInList(_ key: Key) {
        switch key {
        case .escape: isDone = true
        case .enter: model.openReader()
        case .up: model.moveSelection(by: -1)
        case .down: model.moveSelection(by: 1)
        case .pageUp: model.moveSelection(by: -model.list.window.size, scrolling: true)
        case .pageDown: model.moveSelection(by: model.list.window.size, scrolling: true)
        case .tab: model.toggleMark()
        case .backTab: model.toggleMark(thenMoveBy: -1)
        case .control("t"): model.changeSort()
        case .character(let scalar): model.query.insert(String(scalar))
        case .paste(let text): model.query.insert(text)
        case .left, .control("b"): model.query.move(.left)
        case .right, .control("f"): model.query.move(.right)
        case .wordLeft, .alt("b"): model.query.move(.wordLeft)
        case .wordRight, .alt("f"): model.query.move(.wordRight)
        case .home, .control("a"): model.query.move(.start)
        case .end, .control("e"): model.query.move(.end)
        case .backspace: model.query.delete(.left)
        case .delete, .control("d"): model.query.delete(.right)
        case .control("w"): model.query.delete(.wordLeft)
        case .alt("d"): model.query.delete(.wordRight)
        case .control("u"): model.query.delete(.start)
        case .control("k"): model.query.delete(.end)
        default: break
        }
    }

    private func handle(_ key: Key, in reader: ReaderViewModel) {
        switch key {
        case .escape, .character("q"): model.closeReader()
        case .left, .character("h"): model.turnPage(forward: false)
        case .right, .character("l"): model.turnPage(forward: true)
        case .alt(let scalar):
            // Esc and the next letter look like this when they come close together.
            model.closeReader()
            handleInList(.character(scalar))
        case .character("n"): reader.jump(forward: true)
        case .character("N"): reader.jump(forward: false)
        case .tab, .character("]"): model.readResult(at: 1)
        case .backTab, .character("["): model.readResult(at: -1)
        case .character("e"): model.edit(using: write, openNote: open)
        case .character("?"): state.helpTop = 0
        case .character(let digit) where ("1"..."9").contains(digit):
            view(fileNumber: Int(String(digit)) ?? 0, of: reader)
        default:
            guard let scroll = scroll(for: key) else { return }
            reader.place = ReaderView(reader, state: state).text.place(after: scroll)
        }
    }

    private func handleInHelp(_ key: Key) {
        state.helpTop = scroll(for: key).map(HelpView(state: state).top)
    }

    private func scroll(for key: Key) -> Scroll? {
        // A line of the last page stays, to read on from.
        let page = max(state.pageHeight - 1, 1)
        return switch key {
        case .up, .character("k"): .lines(-1)
        case .down, .enter, .character("j"): .lines(1)
        case .pageUp, .character("b"): .lines(-page)
        case .pageDown, .character(" "): .lines(page)
        case .home, .character("g"): .toStart
        case .end, .character("G"): .toEnd
        default: nil
        }
    }

    private func open(_ note: NoteLink) throws {
        let editor = try Editor(environment: environment)
        try curses.away { try editor.open(file: note.path, atLine: note.line) }
    }

    private func write(_ entry: EntryViewModel) throws -> EntryViewModel.Outcome {
        let editor = try Editor(environment: environment)
        return try curses.away { try editor.edit(entry, console: console) }
    }
}
