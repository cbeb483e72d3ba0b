/// Gathers the remarks of one pass over a source.
final class RemarkLog {
    private struct Tally {
        let kind: ImportRemark.Kind
        var count: Int = 0
        var examples: [String] = []
    }

    private static let mostLines: Int = 30
    private static let mostExamples: Int = 3
    private var statements: [ImportRemark] = []
    private var tallies: [Tally] = []

    var all: [ImportRemark] {
        statements + tallies.map { .tally($0.kind, count: $0.count, examples: $0.examples) }
    }

    func add(_ statement: ImportRemark) {
        if case .tally(let kind, let number, let examples) = statement {
            for index in 0..<number { count(kind, example: index < examples.count ? examples[index] : "…") }
            return
        }
        if statements.count < Self.mostLines && !statements.contains(statement) { statements.append(statement) }
    }

    func count(_ kind: ImportRemark.Kind, example: @autoclosure () -> String) {
        if tallies.count < Self.mostLines && !tallies.contains(where: { $0.kind == kind }) {
            tallies.append(Tally(kind: kind))
        }
        guard let index = tallies.firstIndex(where: { $0.kind == kind }) else { return }
        tallies[index].count += 1
        if tallies[index].examples.count < Self.mostExamples { tallies[index].examples.append(example()) }
    }

    func countSkipped(_ files: [InputFile]) {
        for file in files where !file.isHidden {
            count(file.isBrokenLink ? .brokenLinks : .otherFiles, example: file.path)
        }
    }
}
