import DaybookModel

/// How a writer gets at the bytes of attached files.
package protocol ExportedFiles {
    /// Writes a new file. False, with nothing left there, if the bytes are not to be had.
    func copy(_ file: AttachedFile, to path: String) throws -> Bool
    /// Whether a page's pictures lie in a folder beside it, and not inside it.
    var hasPictureFolder: Bool { get }
    /// What a page can show the picture from. Nil for any other file.
    func address(ofPicture file: AttachedFile) throws -> String?
}
