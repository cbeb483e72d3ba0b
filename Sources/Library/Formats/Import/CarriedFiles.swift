import DaybookAttachments
import DaybookModel
import DaybookSystem
import DaybookText

/// The files of a folder or an archive that its entries may refer to. A reference is only ever looked up in this list,
/// and never opened as a path, so none reaches outside.
final class CarriedFiles {
    /// The formats' own files, which are no reason to look for references beforehand.
    static let suffixesOfEntries: [String] =
        NoteFolder.suffixes + ["json", "html", "xml", "enex", "doentry", "tid", "daylio", "denc"]

    let intake: FileIntake
    let gazetteer: Gazetteer = Gazetteer()
    private let members: [InputFile]
    /// With every link followed, and a slash at its end. Nil for an archive.
    private let root: String?
    /// By `name`. It holds nil for a file that could not be read.
    private var received: [String: ReceivedFile?] = [:]
    /// The names of those that were asked for. Nil unless that is all that happens to them for now.
    private var wanted: Set<String>?

    private lazy var byPath: [String: [InputFile]] = Dictionary(grouping: members) { Self.key($0.path) }
    private lazy var byName: [String: [InputFile]] = Dictionary(grouping: members) { Self.key($0.fileName) }
    private lazy var byStem: [String: [InputFile]] = Dictionary(grouping: members.filter(Self.isNoEntry), by: \.stem)

    init(_ members: [InputFile], inFolder folder: String?, intake: FileIntake) {
        self.members = members.filter { !$0.isHidden && !$0.isBrokenLink }
        root = folder.map(FileSystem.resolved).map { $0 == "/" ? $0 : $0 + "/" }
        self.intake = intake
    }

    var isSurveying: Bool { wanted != nil }

    /// Learns from `survey` which files are wanted, and reads them in their own order: an archive is then read in one
    /// pass, and a folder by several threads.
    func gather(progress: (Double) -> Void, survey: () throws -> Void) throws {
        guard members.contains(where: Self.isNoEntry) else { return }
        wanted = []
        try survey()
        let files = members.filter { wanted?.contains($0.name) == true }
        wanted = nil
        let total = Double(max(files.reduce(0) { $0 + $1.size }, 1))
        var done = 0
        let fromDisk = try WorkQueue<(String, ReceivedFile?)>.run { add in
            for file in files {
                progress(Double(done) / total)
                done += file.size
                guard let path = file.diskPath, isInside(file) else {
                    _ = try receive(file)
                    continue
                }
                let (name, size) = (file.name, file.size)
                add { [intake] _ in
                    (name, try intake.receiveIfReadable(name, size: size) { try File(reading: path).chunks })
                }
            }
        }
        for (name, file) in fromDisk { received[name] = .some(file) }
    }

    /// Nil if it cannot be read, and during a survey.
    func receive(_ file: InputFile) throws -> ReceivedFile? {
        wanted?.insert(file.name)
        guard !isSurveying, isInside(file) else { return nil }
        if let known = received[file.name] { return known }
        let new = try intake.receiveIfReadable(file.name, size: file.size, open: file.openWhole ?? file.open)
        received[file.name] = .some(new)
        return new
    }

    func wasAskedFor(_ file: InputFile) -> Bool { received[file.name] != nil }

    /// For an app that gives each file a name of its own, and may get its suffix wrong.
    func file(named path: String) -> InputFile? {
        let name = FileSystem.name(of: path)
        return byName[Self.key(name)]?.first ?? byStem[InputFile.stem(of: name)]?.first
    }

    /// As editors read a link: from the note's folder, from the top, or else as the end of any path.
    func file(linkedAs target: String, from note: InputFile) -> InputFile? {
        let paths =
            target.opens(with: "/")
            ? [target.dropping(bytes: 1)] : [FileSystem.folder(of: note.path) + "/" + target, target]
        for path in paths.compactMap(Archive.resolved) {
            guard let found = byPath[Self.key(path)] else { continue }
            return found.first { $0.path == path } ?? found.first
        }
        let ending = "/" + Self.key(target.opens(with: "/") ? target.dropping(bytes: 1) : target)
        return byName[Self.key(FileSystem.name(of: target))]?.filter { Self.key($0.path).closes(with: ending) }
            .min { $0.path.utf8.count < $1.path.utf8.count }
    }

    /// A link in a folder may lead anywhere.
    private func isInside(_ file: InputFile) -> Bool {
        guard let path = file.diskPath else { return true }
        return root.map(FileSystem.resolved(path).opens) == true
    }

    private static func isNoEntry(_ file: InputFile) -> Bool { !suffixesOfEntries.contains(file.suffix) }

    /// Notes that were written on macOS or Windows may link in another case.
    private static func key(_ path: String) -> String { Folding.caseless(path) }
}

extension FileIntake {
    /// A file that cannot be read costs no entry. One that cannot be stored ends the import.
    fileprivate func receiveIfReadable(_ name: String, size: Int, open: () throws -> Chunks) throws -> ReceivedFile? {
        guard size <= Limits.attachedFileBytes, let chunks = try? open() else { return nil }
        let incoming = try begin(name: name)
        while let bytes = try? chunks() {
            guard !bytes.isEmpty else { return try incoming.finish() }
            try incoming.write(bytes)
        }
        return nil
    }
}
