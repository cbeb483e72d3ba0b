import DaybookSystem

/// The few things that cannot be read as any query.
package enum QueryError: Fact, Equatable {
    /// `name:from..to`, where `to` comes first.
    case backwardRange(name: String, from: String, to: String)
    case unknownFolder(String)

    package var kind: ErrorKind { .badInput }
}
