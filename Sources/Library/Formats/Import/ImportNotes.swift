import DaybookModel

/// What the report says beyond the counts. Like things are tallied, so that a large source gives a short report.
final class ImportNotes {
    private struct Tally {
        let label: String
        var count: Int = 0
        var examples: [String] = []
    }

    private static let mostLines: Int = 30
    private var statements: [String] = []
    private var tallies: [Tally] = []

    var lines: [String] {
        statements
            + tallies.map {
                let more = $0.count > $0.examples.count ? "; …" : ""
                return "\($0.label): \($0.count.grouped) (\($0.examples.joined(separator: "; "))\(more))."
            }
    }

    func say(_ statement: String) {
        if statements.count < Self.mostLines && !statements.contains(statement) { statements.append(statement) }
    }

    /// Gives a line such as "Empty notes skipped: 2 (a.md; b.md)."
    func count(_ label: String, example: @autoclosure () -> String) {
        if tallies.count < Self.mostLines && !tallies.contains(where: { $0.label == label }) {
            tallies.append(Tally(label: label))
        }
        guard let index = tallies.firstIndex(where: { $0.label == label }) else { return }
        tallies[index].count += 1
        if tallies[index].examples.count < 3 { tallies[index].examples.append(example()) }
    }

    func leaveBehind(_ files: [InputFile]) {
        for file in files where !file.isHidden { count("Other files left behind", example: file.path) }
    }
}
