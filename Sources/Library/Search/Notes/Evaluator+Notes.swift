import DaybookIndex
import DaybookModel
import DaybookQuery
import DaybookStore
import DaybookSystem
import DaybookText

// Finds notes by their names, and what links to them. An entry outside the scope lends no name to a link.
extension Evaluator {
    /// Those of the rising ids that the search can see, and that are among the candidates if there are any.
    func visible(_ ids: [Int], among candidates: [Int]? = nil) throws -> [Int] {
        let kept = (candidates ?? terms.scope?.ids).map { ids.filter(Set($0).contains) } ?? ids
        return zip(kept, try index.lengths.map(kept) { $1 > 0 }).filter(\.1).map(\.0)
    }

    /// The entries of the files with this name or path, or else those with this title or alias. Ids, ascending.
    func ids(named name: String) throws -> [Int] {
        let files = try ids(ofFilesNamed: name)
        guard files.isEmpty else { return files }
        let slots = Tokenizer().tokens(in: name).map { [$0.term] }
        guard !slots.isEmpty else { return [] }
        let term = LinkTerm.term(for: name)
        let titled = try terms.occurrences(of: slots, weights: ColumnWeights(for: .title), among: nil).frequencies.ids
        return try titled.filter { try journal.entry($0).names.contains { LinkTerm.term(for: $0) == term } }
    }

    /// A number is an id if there is such an entry. A name need not be any note's yet. Ids, ascending.
    func ids(linkingTo target: Words) throws -> [Int] {
        if !target.isQuoted, let id = Int(target.text), id > 0, try !visible([id]).isEmpty {
            return try ids(linkingTo: journal.entry(id))
        }
        let isPrefix = target.isUnfinished || target.text.hasSuffix("*")
        let term = LinkTerm.term(for: target.text.hasSuffix("*") ? String(target.text.dropLast()) : target.text)
        let written = try index.vocabulary.terms(on: .fields, keyPrefix: isPrefix ? Array(term.dropLast()) : term)
        var found = Set(try ids(withAnyOf: written.filter { $0.starts(with: LinkTerm.sign) }, among: nil))
        let notes = try ids(named: target.text).map(journal.entry)
        for (path, entries) in Dictionary(grouping: notes, by: \.origin.path) {
            // A link to one of a log's days is no link to the log.
            if entries.count > 1 && !path.isEmpty && entries[0].origin.name.isEmpty {
                found.formUnion(try ids(withAnyOf: LinkTerm.terms(leadingTo: path), among: nil))
            } else {
                for entry in entries { found.formUnion(try ids(linkingTo: entry)) }
            }
        }
        return found.sorted()
    }

    /// The other entries that link to this one by its path, one of its names, or its day. Ids, ascending.
    func ids(linkingTo entry: Entry) throws -> [Int] {
        let byPath = LinkTerm.terms(leadingTo: entry.origin.path)
        let isDay = entry.isDated && entry.origin.name.isEmpty
        var found = Set(
            try ids(withAnyOf: byPath + (isDay ? [LinkTerm.term(for: entry.date.day.iso)] : []), among: nil))
        for name in entry.names {
            let term = LinkTerm.term(for: name)
            let linking = byPath.contains(term) ? [] : try ids(withAnyOf: [term], among: nil)
            // A link leads to the file of that name, if there is one.
            if !linking.isEmpty, try ids(ofFilesNamed: name).isEmpty { found.formUnion(linking) }
        }
        found.remove(entry.id)
        return found.isEmpty ? [] : try withinVault(of: entry, found.sorted())
    }

    private func ids(ofFilesNamed name: String) throws -> [Int] {
        let term = LinkTerm.term(for: name)
        guard term != LinkTerm.sign else { return [] }
        let paths = try journal.notePaths(containing: FileSystem.name(of: name.trimmed))
        return try visible(paths.filter { LinkTerm.term(for: $0.path).starts(with: term) }.map(\.id))
    }

    /// A link in one followed folder does not lead into another.
    private func withinVault(of entry: Entry, _ ids: [Int]) throws -> [Int] {
        let folders = try journal.following.folders()
        guard folders.count > 1, let path = try journal.following.notePath(of: entry.id),
            let vault = folders.first(where: { $0.holds(path) })
        else { return ids }
        return try ids.filter { try journal.following.notePath(of: $0).map(vault.holds) ?? true }
    }
}

extension Entry {
    /// Its title, its file's name and its aliases.
    fileprivate var names: [String] {
        ([title] + origin.otherNames(title: title, fields: Fields(of: self))).filter { !$0.isBlank }
    }
}
