import DaybookIndex
import DaybookModel
import DaybookText
import Support

@testable import DaybookStore

/// Three journals and two folders of notes, in which random things happen, and a plain model of what must come of them.
///
/// Every line that is written has a word of its own, and belongs to one note or entry. The folders exist only here, and
/// reach the journals as the readers would give them, so that a history takes milliseconds.
final class World {
    struct Violation: Error, CustomStringConvertible {
        let description: String
    }

    struct Note {
        var lines: [String]
        let subject: Int
        let inode: Int
    }

    enum Use: CaseIterable {
        case ignored, imported, followed
    }

    static let names = ["2024-03-04", "2024-03-05", "2024-03-06", "2024-03-07", "Today", "Plans"]
    static let template = ["## Morning", "- [ ] Water the plants", "What went well?"]

    let journals: [Journal]
    let times: [TestTime]
    let roots: [String]
    /// Nil where journals are merged by hand.
    let service: FaultyService?
    var random: Seeded
    var log: [String] = []
    var counter = 0

    /// By journal, then by folder.
    var uses: [[Use]] = []
    var folders: [[String: Note]] = [[:], [:]]
    /// What each journal last read of each folder that it follows.
    var seen: [[[String: Note]]] = Array(repeating: [[:], [:]], count: 3)
    var formerSubjects: [[String: Int]] = [[:], [:]]
    var freeInodes: [Int] = []

    /// The note or entry of each line and each tag. A note that takes a deleted one's name looks like that one
    /// rewritten, so the two count as one subject.
    var subjects: [String: Int] = [:]
    var joinedSubjects: [Int: Int] = [:]
    /// Entries that were written in a journal, and never deleted.
    var writtenSubjects: Set<Int> = []
    /// Lines and tags that some journal has had, and those that someone has removed.
    var known: Set<String> = []
    var removed: Set<String> = []

    /// What was purged, where journals sync.
    var purgedBodies: Set<String> = []
    var purgedSubjects: Set<Int> = []

    init(seed: Int, journals: [Journal], times: [TestTime], roots: [String], service: FaultyService? = nil) {
        self.service = service
        self.journals = journals
        self.times = times
        self.roots = roots
        random = Seeded(seed)
    }

    /// The history is rolled back afterwards, which is far quicker than making new journals.
    func run(steps: Int, checkingIndex: Bool) throws {
        for journal in journals { try journal.database.execute("BEGIN") }
        defer { for journal in journals { try? journal.database.execute("ROLLBACK") } }
        for time in times { time.reset() }
        // A first import would make a journal follow the other's folders.
        for journal in journals { try journal.entryTable.reserveIDs(through: 1) }
        uses = (0..<3).map { _ in (0..<2).map { _ in random.pick(Use.allCases) } }
        log.append("\(uses)")
        for _ in 0..<steps {
            let place = random.int(0..<3)
            let before = try liveLines(in: place)
            try step(in: place)
            let after = try liveLines(in: place)
            try require(before.subtracting(removed).isSubset(of: after), "Lines left journal \(place).")
            try requireUnmixed(in: place)
            known.formUnion(after)
        }
        // The other checks read the entries, so the index must be shown to agree with those.
        for journal in journals where checkingIndex {
            try require(
                journal.withCurrentIndex { try journal.index.check($0) { _ in } }.isEmpty, "The index is wrong.")
        }
        for place in 0..<3 { try catchUp(place) }
        try service.map(requireAgreement) ?? requireAgreementByHand()
    }

    private func requireAgreementByHand() throws {
        let pairs = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)]
        var outcomes: [[String]] = []
        for _ in 0..<2 {
            for journal in journals { try journal.database.execute("SAVEPOINT trial") }
            let order = pairs.shuffled(using: &random)
            for (place, other) in order + order { try merge(other, into: place) }
            // Lines that a followed note's file lacks can still become an entry in a third round, which must travel too.
            if try addsEntries(merging: order.prefix(3)) {
                for (place, other) in order + order { try merge(other, into: place) }
                try require(!addsEntries(merging: order[...]), "Merging goes on adding entries.")
            }
            for place in 0..<3 {
                try requireModel(in: place)
                outcomes.append(try outcome(in: place))
            }
            for journal in journals { try journal.database.execute("ROLLBACK TO trial; RELEASE trial") }
        }
        try require(Set(outcomes).count == 1, "The journals differ: \(Set(outcomes))")
    }

    private func addsEntries(merging pairs: ArraySlice<(Int, Int)>) throws -> Bool {
        let before = try journals.map { try $0.entryTable.lastID() }
        for (place, other) in pairs { try merge(other, into: place) }
        return try journals.map { try $0.entryTable.lastID() } != before
    }

    func requireModel(in place: Int) throws {
        try requireUnmixed(in: place)
        let entries = try entries(in: place)
        let lines = entries.flatMap(ownLines)
        let lacking = try known.subtracting(removed).subtracting(lines + allTags(in: place)).filter { lost in
            !(lost.hasPrefix("m")
                && purgedSubjects.map(representative).contains(representative(of: subjects[lost] ?? 0)))
        }
        try require(lacking.isEmpty, "Journal \(place) lacks \(lacking).")
        let written = (lines + entries.flatMap(\.tags)).filter { writtenSubjects.contains(subjects[$0] ?? 0) }
        try require(removed.isDisjoint(with: written), "Something that was removed is back in journal \(place).")
        try require(Set(written).count == written.count, "A line is doubled in journal \(place).")
    }

    /// No entry has lines or tags of two subjects.
    private func requireUnmixed(in place: Int) throws {
        for entry in try entries(in: place) {
            let found = Set((ownLines(of: entry) + entry.tags).compactMap { subjects[$0] }.map(representative))
            try require(found.count <= 1, "Entry \(entry.id) of journal \(place) mixes subjects.")
        }
    }

    /// Entries that were written in a journal must agree to the byte. Whether a copy of a note is an entry of its own
    /// can depend on what each journal has seen of it, so of notes only the lines that nobody removed are compared.
    func outcome(in place: Int) throws -> [String] {
        try entries(in: place).flatMap { entry -> [String] in
            guard EntryUUID.isDerived(entry.uuid) else { return [entry.json.text] }
            return ownLines(of: entry).filter { !removed.contains($0) }
        }.distinct().sorted()
    }

    func require(_ holds: Bool, _ complaint: @autoclosure () -> String) throws {
        guard !holds else { return }
        let state = try (0..<3).map {
            try entries(in: $0).map { "\($0.id) \($0.tags) \(ownLines(of: $0).map { $0.prefix(4) })" }
        }
        throw Violation(description: ([complaint()] + log + state.map { "\($0)" }).joined(separator: "\n"))
    }

    func representative(of subject: Int) -> Int { joinedSubjects[subject].map(representative) ?? subject }

    func entries(in place: Int) throws -> [Entry] {
        var entries: [Entry] = []
        try journals[place].entryTable.forEach { entries.append($0) }
        return entries
    }

    func ownLines(of entry: Entry) -> [String] {
        entry.body.utf8.split(separator: 10).map { String(Substring($0)) }.filter { !Self.template.contains($0) }
    }

    private func liveLines(in place: Int) throws -> Set<String> { Set(try entries(in: place).flatMap(ownLines)) }

    private func allTags(in place: Int) throws -> [String] {
        try (entries(in: place) + journals[place].trash.all().map(\.entry)).flatMap(\.tags)
    }
}
