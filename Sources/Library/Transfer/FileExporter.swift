import DaybookAttachments
import DaybookEncryption
import DaybookFormats
import DaybookModel
import DaybookPictures
import DaybookStore
import DaybookSystem
import DaybookText

/// Gives an export the bytes of a journal's files.
final class FileExporter: ExportedFiles {
    private let journal: Journal
    private let decoders: Decoders
    /// Where a page's pictures are written, and the name by which the page finds that folder.
    var pictureFolder: (path: String, name: String)?
    /// The names of the files that the export should hold, and does not.
    private(set) var leftOut: [String] = []
    private var pictureCount: Int = 0

    init(journal: Journal, environment: [String: String]) {
        self.journal = journal
        decoders = Decoders(environment: environment)
    }

    var hasPictureFolder: Bool { pictureFolder != nil }

    func copy(_ file: AttachedFile, to path: String) throws -> Bool {
        do {
            let chunks = try journal.files.open(file)
            let copy = try File(creating: path)
            try forEachChunk(of: chunks, copy.write)
            return true
        } catch is FileError, SystemError.failed(.read, _, _) {
            try FileSystem.remove(path)
            leftOut.append(file.name)
            return false
        }
    }

    func address(ofPicture file: AttachedFile) throws -> String? {
        guard file.isPicture else { return nil }
        guard let picture = try SharedPicture(file, in: journal, decoders: decoders) else {
            leftOut.append(file.name)
            return nil
        }
        guard let pictureFolder else { return try "data:\(picture.type);base64," + picture.bytes.base64() }
        pictureCount += 1
        let name = "/\(pictureCount).\(FileSystem.name(of: picture.type))"
        try File(creating: pictureFolder.path + name).write(picture.bytes)
        let escaped = pictureFolder.name.pathBytes.map { $0.isLetterOrDigit ? String(utf8: [$0]) : "%" + [$0].hex }
        return escaped.joined() + name
    }
}
