import DaybookSystem

/// Keeps what has come through a pipe, so that it can be read again.
///
/// The copy loses its name at once: none of the journal stays on disk, however the process ends.
final class Spool {
    private let source: Chunks
    private let copy: File
    private var hasEnded: Bool = false

    init(_ source: @escaping Chunks, options: ImportOptions) throws {
        let folder = try options.createScratchFolder()
        defer { try? FileSystem.remove(folder) }
        copy = try File(creating: folder + "/input")
        self.source = source
    }

    func open() throws -> Chunks {
        let reader = try File(reading: path)
        return { [self] in
            let kept = try reader.read(upTo: InputFile.chunkBytes)
            return try kept.isEmpty && pull() ? reader.read(upTo: InputFile.chunkBytes) : kept
        }
    }

    /// A path to all of the input, good for as long as the spool lives.
    func completePath() throws -> String {
        while try pull() {}
        return path
    }

    private var path: String { "/proc/self/fd/\(copy.descriptor)" }

    private func pull() throws -> Bool {
        let bytes = hasEnded ? [] : try source()
        try copy.write(bytes)
        hasEnded = bytes.isEmpty
        return !hasEnded
    }
}
