import DaybookModel
import DaybookStore
import DaybookViewModels
import Support
import Testing

struct RevisionTests {
    @Test func aDiffNamesWholeWords() {
        let pieces = WordDiff.pieces(from: "A grey heron flew.", to: "A great heron flew.")
        #expect(pieces.map(\.kind) == [.kept, .removed, .added, .kept])
        #expect(pieces.map(\.text) == ["A ", "grey", "great", " heron flew."])
    }

    @Test func aDiffSpellsBothTexts() {
        var random = Seeded(6)
        let words = ["fog", "pier", "é", "e\u{301}", "猫", "🦆", " ", " ", "\n", "."]
        func text() -> String { (0..<random.int(0..<14)).map { _ in random.pick(words) }.joined() }
        for _ in 0..<300 {
            let (old, new) = (text(), text())
            let pieces = WordDiff.pieces(from: old, to: new)
            #expect(pieces.filter { $0.kind != .added }.flatMap(\.text.utf8) == Array(old.utf8))
            #expect(pieces.filter { $0.kind != .removed }.flatMap(\.text.utf8) == Array(new.utf8))
        }
    }

    @Test func eachRevisionListsOnlyWhatItChanged() throws {
        let test = try TestJournal("A heron.")
        _ = try test.journal.change(1) { $0.body = "An egret." }
        _ = try test.journal.change(1) { ($0.title, $0.isStarred) = ("Birds", true) }
        let revisions = Revision.list(from: try test.journal.history(of: 1))
        #expect(revisions.map { $0.changes.map(\.field) } == [["date", nil], [nil], ["title", "star"]])
        #expect(revisions.map(\.isCurrent) == [false, false, true])
    }
}
