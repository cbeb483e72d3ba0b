import DaybookAttachments
import DaybookEncryption
import DaybookModel
import DaybookStore
import DaybookSystem

/// A picture or a PDF in memory, ready for another program.
package struct LoadedFile: Sendable {
    package static let mostBytes: Int = 256 << 20

    let memory: File
    /// By its first bytes, whatever its version says.
    let type: String
    /// Whether its pixels lie sideways or upside down, as those of a phone's upright photo do.
    let isTurned: Bool

    /// Nil if it is of another kind, too large, or not here whole.
    package init?(_ file: AttachedFile, in journal: Journal) throws {
        guard file.isDecodable else { return nil }
        do {
            try self.init(journal.files.open(file))
        } catch is FileError, SystemError.failed(.read, _, _) {
            return nil
        }
    }

    init?(bytes: [UInt8]) throws {
        var rest = [bytes]
        try self.init { rest.popLast() ?? [] }
    }

    private init?(_ chunks: Chunks) throws {
        let head = try chunks()
        guard let type = FileType.of(head: head) else { return nil }
        self.type = type
        var finder = ExifFinder()
        finder.add(head)
        isTurned = finder.exif?.orientation ?? 1 > 1
        memory = try File.inMemory()
        try memory.write(head)
        try forEachChunk(of: chunks, memory.write)
    }

    var isPDF: Bool { type == "application/pdf" }

    func bytes() throws -> [UInt8] { try File(reading: memory.link).readAll(limit: Self.mostBytes) ?? [] }
}

extension AttachedFile {
    /// A drawing in SVG is not, since it can refer to other files.
    package var isDecodable: Bool {
        ((isPicture && type != "image/svg+xml") || kind == "pdfs") && bytes <= LoadedFile.mostBytes
    }
}

/// The other programs that decode pictures and PDFs. None of them runs in the process that holds the journal's key.
package struct Decoders: Sendable {
    package enum Program: String, Sendable {
        case chafa, tesseract, pdftotext, pdftoppm, convert

        /// Of processor time, for one file or page. Someone is waiting while a picture is drawn.
        fileprivate var seconds: Int { self == .chafa || self == .convert ? 20 : 120 }

        package var debianPackage: String {
            switch self {
            case .chafa: "chafa"
            case .tesseract: "tesseract-ocr"
            case .pdftotext, .pdftoppm: "poppler-utils"
            case .convert: "imagemagick"
            }
        }
    }

    private let environment: [String: String]

    package init(environment: [String: String]) {
        var settings = environment.filter { !$0.key.hasPrefix("DAYBOOK_") }
        // Some copy their input to a temporary file, which must not reach a disk.
        let scratch = MemoryFolder.parent(environment: environment) ?? "/nonexistent"
        for name in ["TMPDIR", "MAGICK_TEMPORARY_PATH"] { settings[name] = scratch }
        // Several run at once, and each thread would count towards their limit on memory.
        for name in ["OMP_THREAD_LIMIT", "MALLOC_ARENA_MAX"] { settings[name] = "1" }
        self.environment = settings
    }

    package func has(_ program: Program) -> Bool {
        Shell.firstInstalled(of: [program.rawValue], environment: environment) != nil
    }

    /// Nil if it fails, or is not installed.
    func run(_ program: Program, _ arguments: [String], on file: LoadedFile?) throws -> [UInt8]? {
        let input = try file?.memory ?? File.inMemory()
        return try Converter.output(
            of: [program.rawValue] + arguments, reading: input, seconds: program.seconds, environment: environment)
    }

    /// Its first frame as an upright JPEG.
    func jpeg(of file: LoadedFile) throws -> LoadedFile? {
        // Naming the format keeps ImageMagick from guessing one that runs commands.
        let source = file.type.dropFirst("image/".count) + ":-[0]"
        return try run(.convert, [String(source), "-auto-orient", "-strip", "jpeg:-"], on: file).flatMap(
            LoadedFile.init)
    }
}
