import DaybookModel
import DaybookStore
import DaybookSystem
import Support
import Testing

@testable import DaybookViewModels

struct EntryViewModelTests {
    @Test func addsChangesAndRefusesABlank() throws {
        let test = try TestJournal()
        let model = EntryViewModel(newIn: test.journal)
        #expect(throws: EntryError.blank) { try model.save() }
        model.draft.body = "Nebel über dem Hafen."
        #expect(try [model.save(), model.save()] == [.added, .unchanged])
        model.draft.title = "Früh"
        #expect(try model.save() == .changed)
        (model.draft.title, model.draft.body) = ("", " \n")
        #expect(throws: EntryError.wouldBeBlank(id: 1)) { try model.save() }
        #expect(try test.journal.entry(1).title == "Früh")
    }

    @Test func aConflictKeepsBothTexts() throws {
        let test = try TestJournal("First.")
        let model = try EntryViewModel(editing: 1, in: test.journal)
        _ = try test.reopened().change(1) { $0.body = "Theirs." }
        model.draft.body = "Mine."
        #expect(try model.save() == .savedOverConflict)
        #expect(
            try test.journal.history.versions(of: 1).map(\.entry.body) == [
                "First.", "Theirs.", "Mine.", "Theirs.\nMine.",
            ])
    }

    @Test func aTagInTheTextCannotBeRemoved() throws {
        var entry = Entry("A #heron.", tags: ["Birds"])
        var changes = EntryChanges()
        changes.untags = ["birds"]
        try changes.apply(to: &entry)
        #expect(entry.tags.isEmpty)
        changes.untags = ["heron"]
        #expect(throws: EntryError.tagIsInText("heron", id: 0)) { try changes.apply(to: &entry) }
    }

    @Test func aDraftFileGoesOnlyWhenItIsSaved() throws {
        let test = try TestJournal("First.")
        let model = try EntryViewModel(editing: 1, in: test.journal)
        let file = try model.startDraftFile()
        #expect(model.addsNothing(file))
        try File(writing: file.path).write("---\ndate: someday\n---\nSecond.\n")
        #expect(throws: (any Error).self) { try model.save(file) }
        #expect(!model.addsNothing(file))
        try File(writing: file.path).write("---\nstarred: yes\n---\nSecond, and rather longer than before.\n")
        #expect(try model.save(file) == .changed && model.draft.isStarred)
        #expect(FileSystem.status(of: file.path) == nil)
    }

    @Test(arguments: ["", "猫\n\n", "---\ntitle: not a field\n---\n", "a\r\nb", "e\u{301} "])
    func draftTextComesBackByteForByte(body: String) throws {
        let entry = Entry(body, title: " Two\nlines ", tags: ["night walk"], isStarred: true)
        #expect(try DraftText.entry(from: DraftText.text(of: entry), basedOn: entry, clock: .fixed) == entry)
    }

    @Test func aTagWithACommaSurvivesAnEditOfTheTags() throws {
        let base = Entry("Text.", tags: ["Paris, France"])
        let text = "---\ntags: sea, Paris, France\n---\nText.\n"
        #expect(try DraftText.entry(from: text, basedOn: base, clock: .fixed).tags == ["sea", "Paris, France"])
    }

    @Test func draftTextReadsFieldsAndDropsNoLine() throws {
        let text =
            "Above.\n---\nTitle: Pier\ndate: yesterday\ntags: a, b\nmood: calm\nA stray line: here\n---\nBelow.\n"
        let entry = try DraftText.entry(from: text, basedOn: Entry(""), clock: .fixed)
        #expect((entry.title, entry.date.day.iso, entry.tags) == ("Pier", "2024-03-14", ["a", "b"]))
        #expect(entry.body == "Above.\nA stray line: here\nBelow." && entry.metadata["mood"]?.string == "calm")
        #expect(try DraftText.entry(from: "Only text.\n", basedOn: entry, clock: .fixed).title == "Pier")
    }
}
