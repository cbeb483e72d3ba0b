import DaybookAttachments
import DaybookModel
import DaybookSystem
import DaybookText

/// Where the bytes of an attached file are.
enum FileContent {
    case member(InputFile)
    /// The export has them inside its own file, so they were taken as they passed.
    case received(ReceivedFile)
}

// A reader calls these while it makes a record, and `add` gives that record the files.
extension ImportRun {
    /// For the bytes inside an export's own file. Nil unless this pass takes them.
    var intake: FileIntake? { files?.isSurveying == false ? files?.intake : nil }

    /// Without content, the file is reported as left behind.
    func attach(_ content: FileContent?, as name: String) throws {
        guard let files, let content else { return remarks.count(.attachments, example: name) }
        let found: ReceivedFile? =
            switch content {
            case .member(let file): try files.receive(file)
            case .received(let file): file
            }
        guard var received = found else { return remarks.count(.unreadableFiles, example: name) }
        received.file.name = FileSystem.name(of: name).withoutRawBytes
        if received.file.type == FileType.unknown { received.file.type = FileType.of(name: name, head: []) }
        pendingFiles.append(received)
    }

    /// Attaches what the entry's links and pictures lead to, but for other notes.
    func attachLinkedFiles(of entry: Entry, in note: InputFile) throws {
        guard let files else { return }
        // Front matter may name a picture with no brackets, as in "cover: images/pier.jpg".
        let values = Fields(entry.metadata).all.map(\.value)
        let links = ([entry.title, entry.body] + values).flatMap { $0.withBytes(Link.all) }.map(\.target)
        let targets = links + Self.sourcesOfTags(in: entry.body) + values.filter(Self.looksLikeMedia)
        for target in targets.distinct() {
            if let file = files.file(linkedAs: target, from: note) {
                if !NoteFolder.suffixes.contains(file.suffix) { try attach(.member(file), as: file.fileName) }
            } else if Self.looksLikeMedia(target) {
                remarks.count(.filesNotInside, example: target)
            }
        }
    }

    /// Takes a binary value of a database. Nil unless this pass takes files.
    func received(blob: UnsafeBufferPointer<UInt8>, name: String) throws -> ReceivedFile? {
        guard let intake else { return nil }
        let incoming = try intake.begin(name: name)
        for start in stride(from: 0, to: blob.count, by: InputFile.chunkBytes) {
            try incoming.write(Array(UnsafeBufferPointer(rebasing: blob[start...].prefix(InputFile.chunkBytes))))
        }
        return try incoming.finish()
    }

    func givePendingFiles(to record: inout ImportRecord) {
        guard !pendingFiles.isEmpty else { return }
        let taken = Array(pendingFiles.distinct(by: \.file).prefix(Limits.filesOfAnEntry))
        record.entry.attach(taken.map(\.file))
        for received in taken { remarks.count(.filesBrought, example: received.file.name) }
        if Fields(record.entry.metadata).summary.place == nil {
            record.placeOfPhotos = files?.gazetteer.place(of: taken)
        }
    }

    private static func looksLikeMedia(_ path: String) -> Bool {
        let type = FileType.of(name: path, head: [])
        return !path.has(anyOf: ["://", "[["])
            && ["image/", "video/", "audio/", "application/pdf"].contains(where: type.opens)
    }

    /// From `<img src="…">`, `<video src="…">` and their like.
    private static func sourcesOfTags(in text: String) -> [String] {
        text.parts(between: " src=").dropFirst().compactMap { rest in
            guard let quote = rest.utf8.first, "\"'".utf8.contains(quote) else { return nil }
            return String(utf8: rest.utf8.dropFirst().prefix(1000).prefix { $0 != quote }).percentDecoded
        }
    }
}
