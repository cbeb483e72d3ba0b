import DaybookModel
import DaybookText
import Support
import Testing

/// What notes write in their texts: links, inline fields and placeholders.
struct NoteSyntaxTests {
    @Test(
        arguments: [
            ("[[Kitchen]], ![[tile.png|300]] and [[A/B#Top|there]]", ["Kitchen", "tile.png", "A/B"]),
            (#"| [[Küche\|k]] | [[#Top]] |"#, ["Küche"]), ("[[file:plan.org][the plan]]", ["plan.org"]),
            (
                #"[a](../My%20note.md#top) [b](<Old (2).md> "title") [c](100%.md)"#,
                ["../My note.md", "Old (2).md", "100%.md"]
            ),
            ("[a](https://a.example/b.md) [b](mailto:a@b.example) [c](#top) [[https://a.example][d]]", []),
            ("`[[a]]`\n```\n[[b]]\n```\n[[c\n]] [[d]]", ["d"]), ("[a]: notes/a.md\n[b]: said so", ["notes/a.md"]),
        ] as [(String, [String])])
    func linksLeadToNotes(text: String, targets: [String]) {
        #expect(text.withBytes(Link.all).map(\.target) == targets)
    }

    @Test(
        arguments: [
            ("mood:: 7\n- Step count:: 9,000\n> **Ort**:: Köln", ["mood=7", "Step count=9,000", "Ort=Köln"]),
            ("Ran [km:: 5] in the rain (with:: [[Anna]]).", ["km=5", "with=Anna"]),
            ("- [x] due:: 2024-03-05\r\n1. **mood::** calm", ["due=2024-03-05", "mood=calm"]),
            ("people:: [[Anna]], [[Ben]]", ["people=Anna", "people=Ben"]), ("private::true", ["private=true"]),
            ("std::cout\n`a:: 1`\n```\nb:: 2\n```\nempty::\n:: 3\nSo, then:: 4\ntags:: a\n[open:: 5", []),
        ] as [(String, [String])])
    func fieldsStandInTheText(text: String, fields: [String]) {
        #expect(Fields(of: Entry(text)).all.map { $0.name + "=" + $0.value } == fields)
    }

    @Test(arguments: [
        ("2024-03-01", "YYYY/MM-MMMM/dddd, MMM Do YY", "2024/03-March/Friday, Mar 1st 24"),
        ("2024-12-30", "gggg-[W]ww GGGG-[W]WW-E [Q]Q DDDD", "2025-W01 2025-W01-1 Q4 365"),
        ("2021-01-03", "gggg-w GGGG-W d ddd Do", "2021-2 2020-53 0 Sun 3rd"), ("2024-03-12", "Do D.M.", "12th 12.3."),
    ])
    func patternsWriteDays(day: String, pattern: String, text: String) {
        #expect(MomentPattern(pattern).text(for: Entry("", date: day).date.day) == text)
    }

    @Test func placeholdersTakeTheEntrysDateAndLeaveTheRest() {
        let template = "{{date}} {{ TIME }} {{time:h:mm a}} {{yesterday:ddd}} {{{date:D}}} {{title}} {{mood}} {{date"
        let evening = Placeholders(for: Entry("", date: "2024-03-05T21:07:00+09:00").date, clock: .fixed)
        #expect(evening.filling(template) == "2024-03-05 21:07 9:07 pm Mon {5} {{title}} {{mood}} {{date")
        #expect(Placeholders(for: Entry("", date: "2024-03-05").date, clock: .fixed).filling("{{time}}") == "12:00")
    }
}
