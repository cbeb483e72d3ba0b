import DaybookSQLite
import Foundation
import Support
import Testing

struct MCPTests {
    private static let meta = """
        "_meta": {"io.modelcontextprotocol/protocolVersion": "2026-07-28", "io.modelcontextprotocol/clientCapabilities": {}}
        """

    private func request(_ method: String, _ parameters: String = "") -> String {
        #"{"jsonrpc": "2.0", "id": 1, "method": "\#(method)", "params": {\#(parameters)}}"#
    }

    private func call(_ tool: String, _ arguments: String = "") -> String {
        request("tools/call", #""name": "\#(tool)", "arguments": {\#(arguments)}"#)
    }

    private func answers(from daybook: Binary, bound: [String] = [], to lines: String...) throws -> [NSDictionary] {
        let served = try daybook.run(Binary.path, ["mcp"] + bound, input: Array(lines.joined(separator: "\n").utf8))
        try #require(served.status == 0, "\(served)")
        return try served.lines.map { try #require(JSONSerialization.jsonObject(with: Data($0.utf8)) as? NSDictionary) }
    }

    @Test func speaksWithAndWithoutTheHandshake() throws {
        let all = try answers(
            from: Binary.with("A heron."), to: request("initialize", #""protocolVersion": "2025-06-18""#),
            #"{"jsonrpc": "2.0", "method": "notifications/initialized"}"#,
            request("initialize", #""protocolVersion": "1999""#), request("server/discover", Self.meta),
            request("tools/list", Self.meta),
            request("tools/list", Self.meta.replacingOccurrences(of: "2026", with: "2099")))
        #expect(all.count == 5)
        #expect(all[0].at("result protocolVersion") == "2025-06-18")
        #expect(all[1].at("result protocolVersion") == "2025-11-25")
        #expect((all[2].at("result supportedVersions") as [String]?)?.first == "2026-07-28")
        #expect(all[3].at("result resultType") == "complete" && all[3].at("result cacheScope") == "private")
        let tools: [NSDictionary] = try #require(all[3].at("result tools"))
        #expect(tools.map { $0.at("name") } == ["search", "read", "tags", "stats"])
        #expect(all[4].at("error code") == -32022)
    }

    @Test func badLinesAreAnsweredAndTheServerGoesOn() throws {
        let all = try answers(
            from: Binary.with("A heron."), to: "{", "", "7", String(repeating: "x", count: 2 << 20), request("nothing"),
            call("erase"), call("search", #""query": "date:soon""#), call("search", #""limit": 0"#), call("read"),
            call("search", #""query": "heron""#))
        #expect(all.prefix(5).map { $0.at("error code") } == [-32700, -32600, -32600, -32601, -32602])
        #expect(all.dropFirst(5).map { $0.at("result isError") } == [true, true, true, false])
    }

    @Test func nothingOutsideTheBoundShows() throws {
        let daybook = try Binary.with("A heron by the lake. #birds", "A cormorant by the lake. #private #zebrafinch")
        try daybook.run("edit", "2", "--set", "place=Zanzibar")
        let all = try answers(
            from: daybook, bound: ["-tag:private"], to: call("read", #""id": 2"#), call("read", #""id": 99"#),
            call("stats"), call("search"), call("search", #""query": "heron lake""#),
            call("search", #""query": "cromorant""#), call("search", #""query": "lake) OR (tag:private""#),
            call("search", #""query": "*morant""#), call("search", #""query": "2020-01-02""#), call("tags"),
            call("stats", #""by": "place""#), call("stats", #""by": "tag""#))
        let refusals = all.prefix(2).map { ($0.at("result content") as [NSDictionary]?)?.first?.at("text") ?? "" }
        #expect(refusals[0].replacingOccurrences(of: "2", with: "99") == refusals[1] && refusals[1].contains("99"))
        #expect(all[2].at("result structuredContent entries") == 1)
        #expect(all[4].at("result structuredContent total") == 1)
        for secret in ["cormorant", "zebrafinch", "Zanzibar"] { #expect(!"\(all)".contains(secret)) }
    }

    @Test func aPeriodIsReadInPagesThatJoinUp() throws {
        let long = String(repeating: "rain ", count: 3000)
        let daybook = try Binary.with(long, long, "Hidden. #private", long, "A heron.")
        let all = try answers(
            from: daybook, to: call("read", #""query": "date:2020-01""#), call("read", #""query": "", "page": 2"#),
            call("read", #""ids": [5, "1", 3, 99]"#), call("read", #""id": 1, "ids": [1]"#),
            call("read", #""ids": ["a"]"#))
        let ids: [[Int]] = all.prefix(3).map {
            ($0.at("result structuredContent entries") as [NSDictionary]? ?? []).compactMap { $0.at("id") }
        }
        #expect(ids == [[1, 2], [4, 5], [1, 5]] && all[2].at("result structuredContent missing") == [3, 99])
        #expect(all.prefix(2).map { $0.at("result structuredContent next_page") } == [2, nil])
        #expect(all.suffix(2).map { $0.at("result isError") } == [true, true])
    }

    @Test func theInstructionsTellOnlyOfWhatIsVisible() throws {
        let daybook = try Binary.with("A heron.\nStep count:: 900", "Hidden.\nprivate:: true\ndose:: 5")
        try daybook.scratch.write("clinic/2021-05-05.md", "#private")
        try daybook.scratch.write("garden/Plan.md", "Beans.")
        for folder in ["clinic", "garden"] { try daybook.run("folders", "add", folder) }
        let text: String = try #require(
            try answers(from: daybook, to: request("initialize"))[0].at("result instructions"))
        for fact in [
            "Today is", "2 entries, dated 2020-01-01 to 2020-01-01", #"["Step_count"]"#, #"["garden"]"#, "is off",
        ] {
            #expect(text.contains(fact))
        }
    }

    @Test(arguments: [
        ("pages/A.md", "private:: true\n\n- Otter", 0), ("pages/A.md", "- Otter\n  Private:: yes", 0),
        ("pages/A.org", "#+private: true\n* Otter", 0), ("A.md", "---\nprivate: true\n---\nOtter", 0),
        ("Log.md", "private:: true\n\n## 2024-03-05\nOtter\n## 2024-03-06\nOtter", 0),
        ("A.md", "private:: no\nOtter", 1),
    ])
    func aPrivateFieldHidesItsNote(path: String, text: String, served: Int) throws {
        let daybook = try Binary()
        if path.hasPrefix("pages") { try daybook.scratch.write("vault/logseq/config.edn", "{}") }
        try daybook.scratch.write("vault/" + path, text)
        try daybook.run("folders", "add", "vault")
        let answer = try answers(from: daybook, to: call("search", #""query": "otter""#))[0]
        #expect(try answer.at("result structuredContent total") == served && !daybook.ids("otter").isEmpty)
    }

    @Test func aLongEntryIsReadInPartsThatJoinUp() throws {
        let daybook = try Binary()
        let body = "a" + String(repeating: "京都", count: 10_000)
        try daybook.run("add", input: Array(body.utf8))
        let first = try answers(from: daybook, to: call("read", #""id": 1"#))[0]
        let offset: Int = try #require(first.at("result structuredContent next_offset"))
        let rest = try answers(from: daybook, to: call("read", #""id": "1", "offset": \#(offset)"#))[0]
        #expect([first, rest].map { $0.at("result structuredContent body") ?? "" }.joined() == body)
    }

    @Test(arguments: [
        "date:soon", "-tag:privat", "-tags:private", "-tag:private,work", "-#work", "-in:vault", "-secret:true",
        "-has:mood", "-path:clinic", "-links:clinic", #"-place:"north pier""#, "tag:private",
    ])
    func refusesToStartOnABoundThatNamesNothing(bound: String) throws {
        let served = try Binary.with("A heron. #birds").run("mcp", "--", bound, input: Array(call("search").utf8))
        #expect(served.status == 2 && served.output.isEmpty && served.errors.contains("daybook: "))
    }

    @Test(arguments: [([], 1), (["heron"], 1), (["-tag:private"], 1), (["--include-private"], 3)])
    func privateEntriesAreServedOnlyWhenAskedFor(arguments: [String], total: Int) throws {
        let daybook = try Binary.with("A heron.", "A heron. #Private", "A heron. #private/health")
        let found = try answers(from: daybook, bound: arguments, to: call("search"))[0]
        #expect(found.at("result structuredContent total") == total)
    }

    @Test func privateMayBeExcludedBeforeAnyEntryHasIt() throws {
        let found = try answers(from: Binary.with("A heron."), bound: ["-tag:private"], to: call("search"))[0]
        #expect(found.at("result structuredContent total") == 1)
    }

    /// Runs `meanwhile` after the first answer, and then asks again.
    private func served(by daybook: Binary, bound: String, meanwhile: String) throws -> Binary.Result {
        try daybook.scratch.write("call", call("search") + "\n")
        return try daybook.shell(
            """
            { cat call; until [ -s answers ]; do sleep 0.02; done; \(meanwhile) >/dev/null; cat call; } |
                daybook mcp \(bound) > answers; status=$?; cat answers; exit $status
            """)
    }

    @Test(arguments: [("", "private"), ("-tag:private", "private"), ("-tag:health", "health")])
    func stopsWhenATagOfItsBoundIsRenamed(bound: String, tag: String) throws {
        let daybook = try Binary.with("A heron.", "A cormorant. #\(tag)")
        let result = try served(by: daybook, bound: bound, meanwhile: "daybook tags --rename \(tag) other")
        #expect(result.status == 2 && result.errors.contains("No entry has the tag \"\(tag)\""))
        #expect(result.lines.count == 2 && !result.output.contains("cormorant"))
    }

    @Test func goesOnWhenTheLastPrivateEntryIsDeleted() throws {
        let daybook = try Binary.with("A heron.", "A cormorant. #private")
        #expect(try served(by: daybook, bound: "", meanwhile: "daybook delete 2").status == 0)
    }

    @Test func noteThatCannotBeBroughtUpToDateIsNotServed() throws {
        let daybook = try Binary()
        try daybook.scratch.write("vault/A.md", "A cormorant.")
        try daybook.scratch.write("vault/B.md", "A heron.")
        try daybook.run("folders", "add", "vault")
        try daybook.shell(#"printf ' #private \351' >> vault/A.md; daybook list"#)
        let found = "\(try answers(from: daybook, to: call("search")))"
        #expect(found.contains("heron") && !found.contains("cormorant"))
    }

    @Test(arguments: [
        ("vault/therapy", "mv vault/therapy vault/talks"),
        ("vault/therapy", "cp -r vault/therapy vault/talks; rm -r vault/therapy"),
        ("vault/therapy", "mv vault/therapy vault/talks; echo More. >> vault/talks/A.md"),
        ("vault/therapy/A.md", "mv vault/therapy/A.md vault/Z.md"),
        ("therapy", "mv therapy vault/talks"),
    ])
    func aPrivateFolderStaysHiddenWhenItMovesWithinAnother(place: String, move: String) throws {
        let daybook = try Binary()
        try daybook.scratch.write(place.hasSuffix(".md") ? place : place + "/A.md", "A cormorant.\n")
        try daybook.scratch.write("vault/B.md", "A heron.")
        try daybook.shell("daybook folders add vault; daybook folders add \(place) --tag private; \(move)")
        let found = "\(try answers(from: daybook, to: call("search")))"
        #expect(found.contains("heron") && !found.contains("cormorant"))
        let after = try daybook.run("--ids", "cormorant")
        #expect(after.lines == ["2"] && after.errors.isEmpty)
    }

    @Test(arguments: [
        "mv therapy/* open; rmdir therapy", "mv therapy/A.md open; touch therapy/B.md", "cp -r therapy open",
        "mv therapy old; mkdir therapy", "mv therapy/* open; rmdir therapy; echo More. >> open/A.md",
    ])
    func aNoteStaysHiddenWhenItLeavesAPrivateFolder(move: String) throws {
        let daybook = try Binary()
        try daybook.scratch.write("vault/therapy/A.md", "A cormorant on the rocks by the pier.\n")
        try daybook.scratch.write("vault/open/B.md", "A heron.")
        try daybook.shell(
            "daybook folders add vault; daybook folders add vault/therapy --tag private; cd vault; " + move)
        let found = "\(try answers(from: daybook, to: call("search")))"
        #expect(found.contains("heron") && !found.contains("cormorant"))
    }

    @Test func aPrivateFileStaysHiddenWhenItIsRenamedAndEdited() throws {
        let daybook = try Binary.with("A heron.")
        try daybook.scratch.write("vault/A.md", "A cormorant.\n")
        try daybook.shell("daybook folders add vault; daybook folders add vault/A.md --tag private")
        try daybook.shell("mv vault/A.md vault/Z.md; echo More. >> vault/Z.md")
        let found = "\(try answers(from: daybook, to: call("search")))"
        #expect(found.contains("heron") && !found.contains("cormorant"))
    }

    @Test func aRestoredNoteStaysOutsideTheBoundWhenItsFolderMoves() throws {
        let daybook = try Binary()
        for name in ["therapy/A", "therapy/B"] { try daybook.scratch.write(name + ".md", "A cormorant, \(name).") }
        try daybook.scratch.write("vault/C.md", "A heron.")
        try daybook.shell("daybook folders add therapy; daybook folders add vault; rm therapy/A.md; daybook restore 1")
        try daybook.shell("mv therapy vault")
        let found = "\(try answers(from: daybook, bound: ["-in:therapy"], to: call("search")))"
        #expect(found.contains("heron") && !found.contains("cormorant"))
    }

    @Test(arguments: ["-in:vault", "-path:therapy"])
    func textThatHasLeftItsNoteStaysOutsideTheBound(bound: String) throws {
        let daybook = try Binary.with("A heron.")
        try daybook.scratch.write("vault/therapy/2020-01-01.md", "A cormorant.\n")
        try daybook.scratch.write("vault/therapy/2020-01-02.md", "A second cormorant.\n")
        try daybook.shell("daybook import vault; daybook edit 2 --body 'A cormorant, drying.'")
        #expect(try daybook.run("folders", "add", "vault").output.contains("separate entries: 4."))
        try daybook.shell("rm vault/therapy/2020-01-02.md; daybook restore 3")
        #expect(try daybook.run("--count", "cormorant").output == "3\n")
        let found = "\(try answers(from: daybook, bound: [bound], to: call("search")))"
        #expect(found.contains("heron") && !found.contains("cormorant"))
    }

    @Test func aVersionThatWasKeptApartIsHiddenWithItsNote() throws {
        let daybook = try Binary.with("A heron.")
        try daybook.scratch.write("vault/2020-01-01.md", "A cormorant.\n")
        try daybook.shell(
            "daybook import vault; daybook edit 2 --body 'A cormorant, drying.'; daybook folders add vault")
        try daybook.shell("echo '#private' >> vault/2020-01-01.md")
        let found = "\(try answers(from: daybook, to: call("search")))"
        #expect(found.contains("heron") && !found.contains("cormorant"))
    }

    @Test func neitherHistoryNorTrashIsServed() throws {
        let daybook = try Binary.with("A cormorant.", "A cormorant too.")
        try daybook.shell("daybook edit 1 --body Rain.; daybook delete 2")
        let all = try answers(
            from: daybook, bound: ["--include-private"], to: call("search", #""query": "is:history""#),
            call("search", #""query": "is:trashed""#), call("read", #""id": 2"#))
        #expect(all.count == 3 && !"\(all)".contains("cormorant"))
    }

    @Test func malformedRequestsAreRefusedAsTheProtocolSays() throws {
        let all = try answers(
            from: Binary.with("A heron."), to: request("tools/call", #""name": "search", "arguments": "heron""#), "{",
            #"{"jsonrpc": "2.0", "id": null, "method": "tools/list"}"#)
        #expect(all.map { $0.at("error code") } == [-32602, -32700, -32600])
        #expect(all.map { $0["id"] != nil } == [true, false, false])
    }

    @Test func pingIsAnsweredWhileACallWaitsAndACancelledCallIsNot() throws {
        let daybook = try Binary.with("A heron.")
        try daybook.scratch.write("first", request("tools/list") + "\n")
        let lines = [
            call("search"), #"{"jsonrpc": "2.0", "id": 2, "method": "ping"}"#,
            #"{"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": 1}}"#,
        ]
        try daybook.scratch.write("rest", lines.joined(separator: "\n") + "\n")
        // Another program takes the lock once the server has started, and keeps it until the server has ended.
        let hasEnded = DispatchSemaphore(value: 0)
        defer { hasEnded.signal() }
        Thread.detachNewThread {
            while FileManager.default.contents(atPath: daybook.scratch.path("answers"))?.isEmpty != false {
                Thread.sleep(forTimeInterval: 0.02)
            }
            let rival = try? Database(path: daybook.journalPath, access: .readWrite)
            try? rival?.execute("BEGIN EXCLUSIVE")
            _ = try? daybook.scratch.write("locked", "")
            withExtendedLifetime(rival) { hasEnded.wait() }
        }
        let result = try daybook.shell(
            "{ cat first; until [ -e locked ]; do sleep 0.02; done; cat rest; } | daybook mcp > answers; tail -n +2 answers"
        )
        #expect(result.lines == [#"{"jsonrpc": "2.0", "id": 2, "result": {}}"#])
    }

    @Test func toolsDoWhatTheyAdvertise() throws {
        let all = try answers(
            from: Binary.with("A heron."), to: request("tools/list"), call("stats", #""by": "month""#),
            call("search", #""query": "heron", "about": true"#))
        #expect(!"\(all[0])".contains("like:") && !"\(all[0])".contains("about"))
        #expect((all[1].at("result structuredContent by") as [NSDictionary]?)?.first?.at("value") == "2020-01")
        #expect(all[2].at("result structuredContent total") == 1)
    }
}

extension NSDictionary {
    /// The value under these space-separated keys.
    fileprivate func at<Value>(_ keys: String) -> Value? {
        keys.split(separator: " ").reduce(self as Any?) { ($0 as? NSDictionary)?[String($1)] } as? Value
    }
}
