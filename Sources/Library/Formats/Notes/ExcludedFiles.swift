import DaybookSystem
import DaybookText

/// Obsidian's setting "Excluded files". Each filter is the start of a path, or a regular expression between slashes.
struct ExcludedFiles {
    private static let longestPattern: Int = 200

    private var starts: [String] = []
    private var patterns: [RegularExpression] = []

    init(_ filters: [String]) {
        for filter in filters.map(\.trimmed) where !filter.isEmpty {
            if filter.count > 2 && filter.opens(with: "/") && filter.closes(with: "/") {
                if let pattern = Self.expression(String(filter.dropFirst().dropLast())) { patterns.append(pattern) }
            } else {
                starts.append(Folding.caseless(filter))
            }
        }
    }

    func contains(_ path: String) -> Bool {
        if !starts.isEmpty && starts.contains(where: Folding.caseless(path).opens) { return true }
        return patterns.contains { $0.isFound(in: path) }
    }

    /// Nil for what only JavaScript can read, such as a lookahead.
    private static func expression(_ pattern: String) -> RegularExpression? {
        // The C library copies what is repeated a number of times, so "a{999}{999}" would fill the memory.
        let counts = pattern.parts(between: "{").dropFirst().map { $0.prefix { $0 != "}" }.split(separator: ",") }
        let copies = counts.reduce(1.0) { $0 * max($1.last.flatMap { Double($0) } ?? 1, 1) }
        guard pattern.utf8.count <= longestPattern, copies <= 1000 else { return nil }
        let spellings = [("\\d", "[0-9]"), ("(?:", "("), ("\\/", "/"), ("*?", "*"), ("+?", "+")]
        return RegularExpression(spellings.reduce(pattern) { $0.swapping($1.0, for: $1.1) })
    }
}
