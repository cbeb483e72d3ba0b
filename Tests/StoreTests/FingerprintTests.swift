import DaybookIndex
import DaybookModel
import DaybookSQLite
import Support
import Testing

@testable import DaybookStore

/// An index is rebuilt only when the fingerprint changes, so the terms of an entry must not change without it.
struct FingerprintTests {
    /// If the terms have to change, raise `layoutVersion` or `rulesVersion`, and then change both expectations.
    @Test func theTermsOfAnEntryBelongToTheFingerprint() throws {
        let bench = try Bench()
        var entry = Entry("Anna's e-mail: 3.5 km to the [pier](north.md). 海が青い", title: "Möwe", tags: ["Sea/Swim"])
        entry.metadata = ["place": .string("Évora town"), "mood": .integer(3), "people": .array([.string("Bo")])]
        _ = try bench.journal.add(entry)

        let database = try bench.journal.database
        try database.execute("CREATE VIRTUAL TABLE temp.instances USING fts5vocab(main, search, instance)")
        var columns: [String: [String]] = [:]
        try database.each("SELECT col, term FROM instances ORDER BY offset") { row in
            columns[row.text(0), default: []].append(row.text(1))
        }

        #expect(IndexState.currentFingerprint.hasPrefix("layout 7, rules 5,"))
        #expect(
            columns.mapValues { $0.joined(separator: " ") } == [
                "title": "möwe",
                "body": #"anna s e mail 3 5 km to the pier 海 が 青 い \ north md"#,
                "tags": "sea swim",
                "fields": #"évora town \ bo =3.5"#,
                "keys": "#sea/swim =place =place=evora =place=town =place= =mood =mood<3.0 =people =people=bo =people= "
                    + "=[north/",
            ])
    }
}
