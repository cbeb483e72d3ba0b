import DaybookKit
import Support
import Testing

struct FileTests {
    @Test func attachesReadsAndDetaches() throws {
        let scratch = try Scratch()
        let journal = try Journal(path: scratch.path("journal.db"), create: true)
        let entry = try journal.attach([scratch.write("pier.jpg", "bytes")], to: journal.add("A walk.").id)
        let file = try #require(entry.files.first)
        var bytes: [UInt8] = []
        try journal.read(file) { bytes += $0 }
        #expect(bytes == Array("bytes".utf8) && file.name == "pier.jpg" && file.type == "image/jpeg" && file.bytes == 5)
        #expect(try journal.edit(entry.id) { $0.files = [] }.files == [])
    }
}
