import DaybookModel
import DaybookText

/// The term under which a link is indexed. A link to "Projects/Kitchen.md" is `=[kitchen/projects/`: the name comes
/// first, so that the terms of all links to a name start alike.
package enum LinkTerm {
    /// It files the term among the fields, whose names never start so.
    package static let sign: Term = [FieldTerm.sign, UInt8(ascii: "[")]
    private static let suffixes: [String] = [".md", ".markdown", ".txt", ".org", ".wiki"]
    private static let longest: Int = 250

    package static func term(for target: String) -> Term { term(of: steps(of: target)[...]) }

    /// Those of every link that leads to the file: by its name alone, and with more and more of its folders.
    package static func terms(leadingTo path: String) -> [Term] {
        let steps = steps(of: path)
        return steps.indices.map { term(of: steps[$0...]) }
    }

    /// Those of a link in the file at `path`. One that names a day, as "Mar 5th, 2024" does, has that day's too.
    static func terms(ofLinkTo target: String, in path: String) -> [Term] {
        let isRelative = target.hasPrefix("./") || target.hasPrefix("../")
        let day = Field.day(in: target).map { [term(for: $0.iso)] } ?? []
        return [term(for: isRelative ? path + "/../" + target : target)] + day
    }

    private static func steps(of path: String) -> [Substring] {
        let folded = Folding.caseless(path.trimmed)
        var steps: [Substring] = []
        for step in folded.dropLast(suffixes.first(where: folded.hasSuffix)?.count ?? 0).split(separator: "/") {
            if step == ".." { _ = steps.popLast() } else if step != "." { steps.append(step) }
        }
        return steps
    }

    /// The vocabulary parts terms by spaces.
    private static func term(of steps: ArraySlice<Substring>) -> Term {
        let text = steps.reversed().flatMap { Array($0.utf8) + [UInt8(ascii: "/")] }
        return sign + text.prefix(longest).map { $0 <= 0x20 ? UInt8(ascii: "_") : $0 }
    }
}
