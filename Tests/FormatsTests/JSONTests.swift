import DaybookModel
import DaybookSystem
import Testing

@Suite struct JSONTests {
    @Test func onlyADateIsNeeded() throws {
        let imported = try Imported(#"{"date": "1660-01-01"}"#)
        #expect(imported.format == .jsonl)
        #expect(imported.lines == ["1660-01-01||"])
        #expect(imported.records.first?.identity == .content(dateAsWritten: "1660-01-01"))
        #expect(imported.notes.isEmpty)
    }

    @Test(arguments: [
        #"[{"Created_At": "2024-03-05 18:05", "subject": "Tea", "content": "Hot"},]"#,
        #"{"exported": "2025-01-01", "data": {"notes": [{"ts": 1709661900, "name": "Tea", "memoText": "Hot"}]}}"#,
        #"{"date": "2025-01-01", "title": "Diary", "entries": [{"date": "2024-03-05", "time": "6:05 pm", "title": "Tea", "text": "Hot"}]}"#,
        "{\n \"timestamp\": 1709661900000,\n \"title\": \"Tea\",\n \"text\": [\"Hot\"]\n}\n",
        #"[{"date": 731354700.25, "title": "Tea", "body": "Hot"}]"#,
        "\u{FEFF}\r\n{\"date\": \"2024-03-05T18:05:00Z\", \"title\": \"Tea\", \"body\": \"Hot\"}\r\n  \r\n",
    ])
    func usualShapesAndNames(json: String) throws {
        #expect(try Imported(json).lines == ["2024-03-05T18:05:00+00:00|Tea|Hot"])
    }

    @Test func unknownKeysBecomeMetadata() throws {
        let imported = try Imported(
            #"{"date": "2024-03-05", "body": "a", "text": "b", "mood": 1.50, "tags": "x, #y", "favourite": 1}"#)
        let entry = try #require(imported.entries.first)
        #expect(entry.metadata == ["text": .string("b"), "mood": .number("1.50")])
        #expect(entry.tags == ["x", "y"] && entry.isStarred)
        #expect(imported.notes.contains("mood"))
    }

    @Test func flagsChooseTheFields() throws {
        let json =
            #"{"a": [{"date": "2020-01-01", "text": "long text"}], "b": [{"date": "2021-01-01", "on": "2022-02-02", "x": "1", "y": "2"}]}"#
        let imported = try Imported(json) {
            ($0.table, $0.dateField, $0.titleField, $0.textField) = ("B", "on", "x", "y")
        }
        #expect(imported.lines == ["2022-02-02|1|2"])
        #expect(try Imported(json).notes.contains("left behind"))
        expectRefusal("\"c\"", "\"a\", \"b\"") { try Imported(json) { $0.table = "c" } }
        expectRefusal("\"z\"") { try Imported(json) { ($0.table, $0.textField) = ("a", "z") } }
    }

    @Test func rowNumbersOfUnrelatedFilesDoNotCollide() throws {
        func identity(_ date: String, zone: Zone = .utc) throws -> ImportRecord.Identity? {
            try Imported(#"[{"id": 1, "date": "\#(date)", "text": "a"}]"#) { $0.zone = zone }.records.first?.identity
        }
        #expect(try identity("2024-03-05") == .content(dateAsWritten: "2024-03-05"))
        #expect(try identity("2024-03-05 10:00") != identity("2024-03-05 11:00"))
        #expect(try identity("2024-03-05 10:00") == identity("2024-03-05 10:00", zone: .fixed(9 * 3600)))
    }

    @Test func aBrokenRecordIsNamedByItsLine() {
        let good = #"{"date": "2024-03-05"}"#
        expectRefusal("input, line 3") { try Imported("\(good)\n\n{\"date\": \"2024") }
        expectRefusal("line 1") { try Imported("{\"date\": \"2024-03-05\"\n\(good)", name: "a.jsonl") }
        expectRefusal("line 2", "no date") { try Imported("\(good)\n{\"body\": \"a\"}") }
        expectRefusal("line 3", "2024-02-30") { try Imported("[\n\(good),\n{\"date\": \"2024-02-30\"}]") }
        expectRefusal("line 2", "halfway") { try Imported("[\(good),\n\(good)") }
        expectRefusal("line 2", "object") { try Imported("\(good)\n[1]") }
        expectRefusal("not text") { try Imported(#"{"date": "2024-03-05", "body": {"a": 1}}"#) }
        expectRefusal("9999") { try Imported(#"{"date": "9999-12-31T23:00:00-05:00"}"#) }
    }

    @Test func limits() {
        let start = #"{"date": "2020-01-01", "body": "a", "x": "#
        func nested(_ depth: Int) -> String {
            String(repeating: "[", count: depth) + String(repeating: "]", count: depth)
        }
        expectRefusal("line 1", "64 levels") { try Imported(start + String(repeating: "[", count: 100_000)) }
        // Allowed in the file, but too deep once it is inside the metadata of an export.
        expectRefusal("64 levels") { try Imported(start + nested(63) + "}") }
        expectRefusal("line 1", "16 MiB") {
            try Imported(
                #"{"date": "2020-01-01", "body": ""# + String(repeating: "a", count: Limits.entryBytes + 1) + "\"}"
            ) { $0.format = .jsonl }
        }
    }

    @Test(arguments: [
        #"[{"Memo":"1","Tag":"2"},["3"],["4"],{"text":"5","postedDate":"6","tags":"7","photo":"8"},{"name":"9","memos":"1"},"Fog","2022-03-09T20:00:00.000Z",["4"],{},"walk"]"#,
        #"{"Tag":[{"name":"walk"}],"Memo":[{"text":"Fog","postedDate":"2022-03-09T20:00:00.000Z","topics":["walk"]}]}"#,
    ])
    func realmStudio(json: String) throws {
        let imported = try Imported(json) { $0.zone = .fixed(9 * 3600) }
        #expect(imported.format == .realm)
        #expect(imported.lines == ["2022-03-10T05:00:00+09:00||Fog"])
        #expect(imported.entries.first?.tags == ["walk"])
    }
}
