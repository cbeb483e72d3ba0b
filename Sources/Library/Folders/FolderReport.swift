import DaybookFormats
import DaybookModel
import DaybookStore
import DaybookText

/// What an import would say of a folder that is being added. It is gathered while the notes are read.
package final class FolderReport {
    package private(set) var formatName: String = "folder of notes"
    /// It has the days and the first entries, and no counts.
    package private(set) var tally: ImportTally = ImportTally()

    private let folder: FollowedFolder
    private let languages: [Language]
    private var survey: ImportSurvey = ImportSurvey()
    private var remarksOnDates: [ImportRemark] = []
    /// A file is read again if another program catches up at the same time.
    private var seen: Set<String> = []

    init(of folder: FollowedFolder, languages: [Language]) {
        self.folder = folder
        self.languages = languages
    }

    package var remarks: [ImportRemark] { survey.remarks(languages: languages, onDates: remarksOnDates) }

    /// The folder may be read as a part of one around it, whose other files are left out.
    func add(_ file: NoteFile, at path: String) {
        guard folder.holds(path), seen.insert(path).inserted else { return }
        survey.add(file.remarks)
        for found in file.records {
            survey.add(found.record)
            tally.note(found.record.entry)
        }
    }

    func finish(with reader: NoteFiles, of root: FollowedFolder) {
        guard root.holds(folder.path) else { return }
        formatName = reader.formatName
        remarksOnDates = reader.remarksOnDates
    }
}
