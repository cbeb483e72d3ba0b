import DaybookAttachments
import DaybookModel
import Foundation
import Support
import Testing

struct AttachingTests {
    @Test func filesArePartOfAVersion() throws {
        let daybook = try Binary(files: ["pier.jpg": "one", "Zugfahrkarte Köln.pdf": "two"])
        try daybook.sh("daybook add --attach pier.jpg; daybook add Plain; daybook edit 1 --attach Zug*")
        #expect(try daybook.files() == ["pier.jpg=one", "Zugfahrkarte Köln.pdf=two"])
        for query in ["has:photos", "has:files", "has:pdfs", "koln", "pier.jpg", "files:zugfahrkarte"] {
            #expect(try daybook.ids(query) == [1], "\(query)")
        }
        try daybook.sh("daybook edit 1 --detach 1")
        #expect(try daybook.files() == ["Zugfahrkarte Köln.pdf=two"] && daybook.ids("has:photos") == [])
        #expect(try daybook.ids("pier is:history") == [1])
        #expect(try daybook.attempt("daybook edit 1 --detach 1").errors.contains("blank"))
        try daybook.sh("daybook revert 1 1; daybook check")
        #expect(try daybook.files() == ["pier.jpg=one"])
    }

    @Test(arguments: [
        ("add --attach gone.jpg", "gone.jpg"), ("add --attach .", "folder"), ("add --attach huge", "16 GiB"),
        ("add --attach a.jpg --date photo", "when it was taken"),
    ])
    func aRefusalLeavesNothingBehind(arguments: String, cause: String) throws {
        let daybook = try Binary(files: ["a.jpg": "one"])
        let result = try daybook.attempt("truncate -s 17G huge; daybook \(arguments) Text")
        #expect(result.status == 2 && result.errors.contains(cause), "\(result)")
        #expect(try daybook.sh("ls") == "a.jpg\nhuge\n")
    }

    @Test func aPhotoGivesItsTimeAndAPlaceThatIsMissing() throws {
        let daybook = try Binary()
        try daybook.scratch.write("snow.jpg", Photo.fromTromsø())
        try daybook.sh("daybook add --attach snow.jpg --date photo; daybook add Home --set place=Leith")
        try daybook.sh("daybook edit 2 --attach snow.jpg; daybook edit 2 --date photo")
        for id in [1, 2] { #expect(try daybook.json("show \(id)")["date"] == .string("2021-02-14T09:05:00+01:00")) }
        #expect(try daybook.ids("place:tromsø") == [1] && daybook.ids("place:leith") == [2])
        try daybook.sh("daybook add --append --attach snow.jpg --date 2021-02-14")
        #expect(try daybook.ids("place:leith") == [2] && daybook.storedNames().count == 1)
    }

    @Test func noDamageToExifTraps() throws {
        var random = Seeded(29)
        let start: [UInt8] = [0xFF, 0xD8, 0xFF, 0xE1, 0, 0] + "Exif\0\0".utf8
        var positions = 0
        for _ in 0..<3000 {
            var block = Photo.exif
            for _ in 0..<3 { block[.random(in: block.indices, using: &random)] = .random(in: 0...255, using: &random) }
            var finder = ExifFinder()
            finder.add(start + block.dropLast(.random(in: 0..<20, using: &random) == 0 ? 100 : 0))
            guard let found = finder.exif?.coordinates else { continue }
            positions += 1
            #expect(abs(found.latitude) <= 90 && abs(found.longitude) <= 180)
        }
        #expect((1..<3000).contains(positions))
    }

    @Test(arguments: ["../../.bashrc", "", ".", "a\nb/c", String(repeating: "é", count: 300) + ".jpg"])
    func aNameNeverBecomesAPath(name: String) {
        let safe = AttachedFile(name: name, type: "", bytes: 0, hash: "").safeName
        #expect(!safe.isEmpty && !safe.hasPrefix(".") && !safe.contains("/") && safe.utf8.count < 200)
    }

    @Test func readsTheTextInPicturesAndPDFs() throws {
        let daybook = try Binary(files: ["broken.jpg": "/etc/hostname"])
        try daybook.scratch.write("sign.png", Photo.picture(saying: "Lighthouse closed", format: "png"))
        try daybook.scratch.write("bill.pdf", Photo.pdf(saying: "Marmalade invoice"))
        try daybook.sh("daybook add Walk --attach broken.jpg --attach sign.png")
        #expect(try daybook.ids("lighthouse") == [])
        #expect(try daybook.attempt("daybook config ocr on").errors.contains("broken.jpg"))
        try daybook.sh("daybook add Post --attach bill.pdf; daybook edit 1 --title Cliffs; daybook check")
        #expect(try daybook.ids("lighthouses") == [1] && daybook.ids("marmalade") == [2])
        let match = try daybook.json("lighthouse")["results"]?.array?.first?.object?["fields"]?.array?.first?.object
        #expect(match?["name"] == .string("sign.png") && match?["file"] == .integer(2))
        #expect(try daybook.json("config ocr")["unread"] == .integer(0))
        try daybook.sh("daybook config ocr off; daybook check")
        #expect(try daybook.ids("lighthouse") == [] && daybook.holders(of: "Lighthouse") == "")
    }

    @Test func readsAPhotoThatLiesSideways() throws {
        var daybook = try Binary()
        daybook.environment["PATH"] = "/usr/bin:/bin"
        try daybook.scratch.write("sign.jpg", Photo.picture(saying: "Lighthouse closed"))
        try daybook.sh("convert sign.jpg -rotate 270 sign.jpg")
        let sideways = try Data(contentsOf: URL(fileURLWithPath: daybook.scratch.path("sign.jpg")))
        try daybook.scratch.write("sign.jpg", Photo.fromTromsø(Array(sideways)))
        try daybook.sh("daybook config ocr on; daybook add --attach sign.jpg")
        #expect(try daybook.ids("lighthouse") == [1])
    }

    @Test func anAssistantGetsOnlyTheTextWithinItsBound() throws {
        let daybook = try Binary()
        try daybook.scratch.write("open.pdf", Photo.pdf(saying: "Marmalade invoice"))
        try daybook.scratch.write("hidden.pdf", Photo.pdf(saying: "Marmalade diagnosis"))
        try daybook.sh(
            "daybook config ocr on; daybook add --attach open.pdf; daybook add '#private' --attach hidden.pdf")
        let calls = [("read", #""id": 1"#), ("read", #""id": 2"#), ("search", #""query": "marmalade""#)].map {
            #"{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "\#($0)", "arguments": {\#($1)}}}"#
        }
        let answers = try daybook.run("mcp", input: Array(calls.joined(separator: "\n").utf8)).output
        #expect(answers.split(separator: "\n").first?.contains("Marmalade invoice") == true)
        #expect(!answers.contains("diagnosis") && !answers.contains("hidden.pdf"))
    }

    @Test func aTerminalGetsPicturesAndAViewer() throws {
        let daybook = try Binary(files: [
            "bin/xdg-open": "#!/bin/sh\necho \"viewing ${1##*/}\"", "bin/sleep": "#!/bin/sh\n",
        ])
        try daybook.scratch.write("a.jpg", Photo.picture(saying: "Pier"))
        try daybook.scratch.write("b.jpg", [0xFF, 0xD8, 0xFF, 0])
        try daybook.sh("chmod +x bin/*; daybook add Walk --attach a.jpg --attach b.jpg")
        func onTerminal(_ arguments: String, path: String = "$PATH") throws -> String {
            try daybook.sh("TERM=xterm-256color script -qec \"PATH=\(path) $0 \(arguments)\" /dev/null")
        }
        let drawn = try onTerminal("show 1")
        #expect(drawn.contains(";48;") && drawn.contains("b.jpg cannot be read"))
        let named = try onTerminal("show 1", path: "/nowhere")
        #expect(named.contains("a.jpg") && named.split(separator: "chafa").count == 2)
        #expect(try onTerminal("show 1 --file 1", path: "$PWD/bin:$PATH").contains("viewing a.jpg"))
    }
}
