internal import DaybookMessages
internal import DaybookSystem

/// Why something could not be done. Its words never quote an entry.
public struct DaybookError: Error, Equatable, Sendable, CustomStringConvertible {
    /// What a program may react to. It is not an enum, since later releases may tell more kinds apart.
    public struct Kind: Hashable, Sendable {
        /// A query, a date, an id or an entry that cannot be taken.
        public static let badInput: Kind = Kind(name: "badInput")
        public static let pastLimit: Kind = Kind(name: "pastLimit")
        public static let noJournal: Kind = Kind(name: "noJournal")
        /// The journal is encrypted, and the passphrase is missing or wrong.
        public static let needsPassphrase: Kind = Kind(name: "needsPassphrase")
        public static let readOnly: Kind = Kind(name: "readOnly")
        /// Another program has kept the journal locked for too long.
        public static let busy: Kind = Kind(name: "busy")
        public static let damaged: Kind = Kind(name: "damaged")
        /// The disk, a permission or a missing library.
        public static let system: Kind = Kind(name: "system")

        private let name: String
    }

    public let kind: Kind
    public let cause: String
    /// It may name a `daybook` command.
    public let nextStep: String

    public var description: String { cause + " " + nextStep }

    init(_ error: any Error) {
        let message = Message(error)
        cause = message.cause
        nextStep = message.nextStep
        kind =
            switch error.kind {
            case .badInput: .badInput
            case .pastLimit: .pastLimit
            case .noJournal: .noJournal
            case .needsKey: .needsPassphrase
            case .readOnly: .readOnly
            case .busy: .busy
            case .damaged: .damaged
            case .system, .closedPipe, .cancelled: .system
            }
    }
}
