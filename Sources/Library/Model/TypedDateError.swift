import DaybookSystem

/// Why a typed date was refused. Each holds what was typed.
package enum TypedDateError: Fact, Equatable {
    case unreadable(String)
    case notADayOfTheYear(String)
    /// The day and the month could be either way round.
    case ambiguous(String)

    package var kind: ErrorKind { .badInput }
}
