import DaybookModel
import DaybookPictures
import DaybookSystem
import DaybookTerminal
import DaybookViewModels

extension Screen {
    /// The first picture of the entry being read that has yet to be drawn.
    var nextPicture: AttachedFile? {
        guard !state.cannotDraw else { return nil }
        return model.reader?.row.entry.files.first { $0.isPicture && state.pictures[$0.hash] == nil }
    }

    /// It takes a moment, so it waits for a pause in the keys. ncurses can hold only block characters.
    func draw(_ picture: AttachedFile) {
        guard let drawing = Drawing(journal: model.list.search.journal, environment: environment) else {
            state.cannotDraw = true
            return
        }
        let columns = state.layout(width: state.size.columns - 2).width ?? 1
        let rows = max(state.pageHeight * 2 / 3, 1)
        let drawn = try? drawing.draw(picture, .blocks(colors: curses.pictureColors), columns: columns, rows: rows)
        state.pictures[picture.hash] = StyledText.lines(ofPicture: drawn ?? [])
    }

    /// Opens the file of that number, from 1, in the desktop's viewer.
    func view(fileNumber number: Int, of reader: ReaderViewModel) {
        guard reader.row.entry.files.indices.contains(number - 1) else { return }
        let file = reader.row.entry.files[number - 1]
        do {
            try curses.away { try DesktopViewer.open(file, in: model.list.search.journal, environment: environment) }
        } catch {
            model.notice = .failed(Failure(error))
        }
    }
}
