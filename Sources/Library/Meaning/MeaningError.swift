import DaybookSystem

package enum MeaningError: Fact, Equatable {
    /// The search cannot be answered by words alone.
    case off
    /// Another process turned it off, or chose another model, while entries were being embedded.
    case changedMeanwhile
    case damagedVectors
    /// The entry that others should be like has no vectors yet.
    case notEmbedded(id: Int)
    /// `like:` was asked for a literal answer, such as a count.
    case likeIsNotLiteral

    package var kind: ErrorKind {
        switch self {
        case .off, .notEmbedded, .likeIsNotLiteral: .badInput
        case .changedMeanwhile: .busy
        case .damagedVectors: .damaged
        }
    }
}
