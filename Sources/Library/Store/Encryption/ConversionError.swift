import DaybookSystem

/// Why a journal's encryption was left as it is.
package enum ConversionError: Fact, Equatable {
    case noJournal(path: String)
    case readOnly(path: String)
    case alreadyEncrypted(path: String)
    case notEncrypted(path: String)
    case folderOfNotes(path: String)
    /// The editor's file could not be converted with the journal.
    case draftIsOpen
    case copyFailedCheck
    case timeoutOutOfRange(String)
    case unknownAction(String)

    package var kind: ErrorKind {
        switch self {
        case .noJournal: .noJournal
        case .readOnly: .readOnly
        case .draftIsOpen: .busy
        case .copyFailedCheck: .damaged
        default: .badInput
        }
    }
}
