import DaybookSystem

/// Why a file could not be attached, found or read.
package enum FileError: Fact, Equatable {
    case tooLarge(name: String)
    case tooMany
    case noSuchFile(id: Int, number: Int, count: Int)
    case noPhotoTime
    case needsOneEntry
    /// A version names it, and the journal has never had its bytes.
    case waiting(name: String)
    case missing(name: String, folder: String)
    case damaged(name: String)
    /// It was encrypted, decrypted or purged while files were on their way into it.
    case journalChanged
    case needsProgram(String, package: String)
    case viewerFailed(name: String)
    case notOnOrOff(String)

    package var kind: ErrorKind {
        switch self {
        case .tooLarge, .tooMany: .pastLimit
        case .journalChanged: .busy
        case .needsProgram, .viewerFailed: .system
        default: .badInput
        }
    }
}
