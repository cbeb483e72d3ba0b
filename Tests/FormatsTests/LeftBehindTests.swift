import DaybookFormats
import DaybookModel
import Testing

/// Whatever a source holds is either imported or named in the report.
struct LeftBehindTests {
    @Test func daysFiledByYearAreAllRead() throws {
        let text = #"{"2023": {"2023-01-05": "Snow."}, "2024": {"2024-01-05": "Fog.", "2024-02-05": "Sun."}}"#
        #expect(try Imported(text).entries.map(\.body) == ["Snow.", "Fog.", "Sun."])
    }

    @Test func otherDaysAreNamedAndCanBeAskedFor() throws {
        let text = #"{"home": {"2023-01-05": "Snow."}, "work": {"2024-01-05": "Budget."}}"#
        let first = try Imported(text)
        #expect(first.entries.map(\.body) == ["Snow."] && first.notes.contains("work"))
        #expect(try Imported(text) { $0.table = "work" }.entries.map(\.body) == ["Budget."])
    }

    @Test func notesBesideAnExportAreNamed() throws {
        let note = "<note><title>Fog</title><created>20240305T080000Z</created><content>Thick.</content></note>"
        let imported = try Imported(folder: ["a.enex": "<en-export>\(note)</en-export>", "2024-03-06.txt": "Sun."])
        #expect(imported.format == .evernote && imported.notes.contains("2024-03-06.txt"))
    }

    @Test func anOrgEntryWithoutTextKeepsItsTagsAndProperties() throws {
        let text = """
            * 2024-03-05 Tuesday
            :PROPERTIES:
            :MOOD: good
            :END:
            A fine day.
            ** 18:05 :run:
            * 2024-03-06 Wednesday :away:
            :PROPERTIES:
            :VISIBILITY: folded
            :END:
            ** 09:00

            """
        let entries = try Imported(text, name: "diary.org").entries
        #expect(entries.map(\.tags) == [[], ["run"]] && entries.first?.metadata["mood"] == .string("good"))
    }

    @Test func aBrokenHeartIsNoHTML() throws {
        let text = #"[{"date": "2024-03-05T18:05:00", "heading": "", "html": "Sad </3 still\nsad", "people": []}]"#
        #expect(try Imported(text) { $0.format = .diarium }.entries.map(\.body) == ["Sad </3 still\nsad"])
    }

    @Test func anyKeyOfChangeDatesANoteThatHasNoOther() throws {
        let imported = try Imported("---\nupdated_at: 2021-06-07\n---\nFog.", name: "fog.md")
        #expect(imported.entries.map(\.date.day.iso) == ["2021-06-07"])
    }

    @Test func anEditedExportIsNeverChangedPastTheCalendar() throws {
        let header = "date: 2024-03-05\nuuid: abc\nmodified: 9999-12-31T23:59:59Z\ndaybook: other"
        #expect(try Imported("---\n\(header)\n---\nFog.\n", name: "fog.md").records.map(\.modified) == [nil])
    }
}
