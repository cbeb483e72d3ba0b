/// The columns of the FTS5 table, in its order. The body is first because FTS5 spends no bytes naming column 0.
package enum Column: Int, CaseIterable, Sendable {
    case body, title
    /// The words of the tags that are given apart from the text.
    case tags
    /// Terms that only filters ask for, such as a whole tag. They are not words, and earn no score.
    case keys
    /// The words of the metadata that a person would read.
    case fields

    var name: String {
        switch self {
        case .body: "body"
        case .title: "title"
        case .tags: "tags"
        case .keys: "keys"
        case .fields: "fields"
        }
    }

    /// What one occurrence of a word counts for. The stored `Initials` depend on it, so a change needs a new layout.
    package var weight: Int {
        switch self {
        case .body, .fields: 1
        case .title, .tags: 2
        case .keys: 0
        }
    }

    /// As SQL lists them.
    static var names: String { allCases.map(\.name).joined(separator: ", ") }
}

/// What one occurrence of a term counts for in each column.
@usableFromInline
package struct ColumnWeights: Sendable {
    /// There are more lanes than columns, so that no number in a damaged file lies outside them.
    @usableFromInline var lanes: SIMD8<Float> = .zero

    package init(_ weight: (Column) -> Float) {
        for column in Column.allCases { lanes[column.rawValue] = weight(column) }
    }

    @inlinable
    package subscript(columnNumber: Int) -> Float { lanes[columnNumber & 7] }
}
