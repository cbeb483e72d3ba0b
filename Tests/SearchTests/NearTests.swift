import DaybookModel
import DaybookSearch
import Support
import Testing

@Suite struct NearTests {
    static let ten = "1 2 3 4 5 6 7 8 9 10"

    /// The first text matches and the second does not.
    private static let bracketed: [(String, String, String)] = [
        ("(\"old pier end\" OR elk) NEAR fog", "old pier end \(ten) fog", "old pier end \(ten) 11 fog"),
        ("fog NEAR (elk OR \"old pier end\")", "fog \(ten) old pier end", "elk \(ten) 11 fog"),
        ("fog NEAR (owl -elk)", "fog owl", "fog \(ten) 11 owl"),
        ("fog NEAR (owl OR (elk yak))", "fog elk yak", "fog elk \(ten) \(ten) owl"),
        ("fog NEAR (owl OR (elk -yak))", "fog elk", "fog elk yak \(ten) \(ten) owl"),
        ("fog NEAR (owl elk)", "owl fog elk", "fog owl \(ten) elk"),
        ("(owl elk) NEAR fog", "owl fog elk", "fog owl \(ten) elk"),
        ("(owl NEAR elk) NEAR fog", "fog \(ten) owl \(ten) elk", "fog owl \(ten) 11 owl elk"),
        ("fog NEAR/1 (owl OR elk) NEAR/0 yak", "fog 1 elk yak", "fog elk 1 yak"),
        ("fog NEAR owl NEAR elk", "fog \(ten) owl \(ten) elk", "fog owl \(ten) 11 owl elk"),
    ]

    @Test(arguments: bracketed)
    func bracketsKeepTheirMeaning(query: String, near: String, far: String) throws {
        #expect(try TestJournal(near, far).ids(query) == [1])
    }

    @Test func aLongChainIsAnswered() throws {
        let query = Array(repeating: "ox", count: 400).joined(separator: " NEAR ")
        #expect(try TestJournal("ox ox", "ox").ids(query) == [1])
    }
}
