import DaybookAttachments
import DaybookMessages
import DaybookModel
import DaybookPictures
import DaybookStore
import DaybookSystem
import DaybookTerminal
import DaybookText
import DaybookViewModels

extension Context {
    /// Reads what `--attach` names.
    func newFiles() throws -> NewFiles? {
        guard !options.attachedPaths.isEmpty else { return nil }
        guard options.folder == nil else { throw UsageError.clashingFlags("--in", "--attach") }
        let files = try NewFiles(paths: options.attachedPaths, forJournalAt: journalFile())
        if files?.lacksGazetteer == true {
            Console.tell("To name the places where photos were taken, install \(Gazetteer.debianPackage).")
        }
        return files
    }

    /// When the first of an entry's photos that knows it was taken.
    func photoTime(ofEntries ids: [Int], in journal: Journal) throws -> WrittenDate? {
        guard ids.count == 1 else { throw FileError.needsOneEntry }
        for file in try journal.entry(ids[0]).files where file.isPicture {
            var finder = ExifFinder()
            try forEachChunk(of: journal.files.open(file)) { finder.add($0) }
            if let time = finder.exif?.time { return time }
        }
        return nil
    }

    /// `show --file`.
    func showFile(_ number: Int, of entries: [Entry], in journal: Journal) throws -> Outcome {
        guard entries.count == 1, let entry = entries.first else { throw FileError.needsOneEntry }
        guard number <= entry.files.count else {
            throw FileError.noSuchFile(id: entry.id, number: number, count: entry.files.count)
        }
        let file = entry.files[number - 1]
        if File.standardOutput.isTerminal {
            try DesktopViewer.open(file, in: journal, environment: environment)
        } else {
            try forEachChunk(of: journal.files.open(file), File.standardOutput.write)
        }
        return .done
    }

    /// They follow the text, and go past the pager, which would not let a terminal's graphics through.
    func drawPictures(of entries: [Entry], in journal: Journal) throws {
        let pictures = try entries.flatMap { zip(1..., $0.files) }.filter {
            try $1.isPicture && $1.isDecodable && journal.files.state(of: $1) == .present
        }
        guard !pictures.isEmpty else { return }
        guard let drawing = Drawing(journal: journal, environment: environment) else {
            return Console.tell(FilesView.advice)
        }
        let rows = max((File.standardOutput.terminalSize?.rows ?? 0) * 2 / 3, 8)
        let manner: Drawing.Manner = layout.hasColor ? .best : .blocks(colors: 0)
        for (number, file) in pictures {
            guard let drawn = try drawing.draw(file, manner, columns: layout.width ?? 80, rows: rows) else {
                Console.tell("\(file.name) cannot be read as a picture.")
                continue
            }
            let caption =
                pictures.count > 1 ? console.bytes(of: FilesView().caption(of: file, number: number)) + [0x0A] : []
            try File.standardOutput.write([0x0A] + drawn + caption)
        }
    }
}

extension Journal {
    /// The files as JSON, each with its state here, and with as much of its text as fits into `textBytes` in all.
    func describe(_ attached: [AttachedFile], textBytes: Int = .max) throws -> JSON {
        var room = textBytes
        return .array(
            try attached.map { file in
                var object = file.json
                object["state"] = .string(try files.state(of: file).rawValue)
                guard let text = try fileTexts.text(of: file) else { return .object(object) }
                let kept = text.utf8.count <= room ? text : String(text.slice(bytes: 0..<room).dropLast())
                room = max(room - text.utf8.count, 0)
                object["text"] = .string(kept)
                if kept.utf8.count < text.utf8.count { object["text_is_cut"] = .bool(true) }
                return .object(object)
            })
    }
}
