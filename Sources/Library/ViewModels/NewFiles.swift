import DaybookAttachments
import DaybookModel
import DaybookStore

/// Files that the user has named for an entry. They are read before the journal is opened or locked.
package struct NewFiles {
    package let intake: FileIntake
    private let received: [ReceivedFile]
    /// Where the first photo that knows it was taken.
    package var place: String?

    /// Nil if there are no paths.
    package init?(paths: [String], forJournalAt journal: String) throws {
        guard !paths.isEmpty else { return nil }
        intake = FileIntake(forJournalAt: journal, isSealed: JournalKeys.isMeantToBeEncrypted(fileAt: journal))
        received = try paths.map(intake.receive(fileAt:))
        place = Gazetteer().place(of: received)
    }

    package var files: [AttachedFile] { received.map(\.file) }

    /// When the first photo that knows it was taken.
    package var time: WrittenDate? { received.compactMap(\.exif?.time).first }

    /// Whether a photo knows where it was taken, and nothing is installed to name the place.
    package var lacksGazetteer: Bool { received.contains { $0.exif?.coordinates != nil } && !Gazetteer.isInstalled }
}
