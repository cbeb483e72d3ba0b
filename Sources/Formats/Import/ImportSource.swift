import Host
import Model

/// A file, folder or pipe whose format is known, ready to be read once.
package final class ImportSource {
    package let format: ImportFormat
    private let file: File
    private let options: ImportOptions

    /// "-" is standard input.
    package init(path: String, options: ImportOptions) throws {
        file = path == "-" ? .standardInput : try File(reading: path)
        format = .jsonl
        self.options = options
    }

    package var formatName: String { "JSON Lines" }

    /// Streams the records, and returns notes for the report.
    package func read(progress: (Double) -> Void, into receive: (ImportRecord) throws -> Void) throws -> [String] {
        var pending: [UInt8] = []
        var number = 0
        while true {
            let more = try file.read(upTo: 1 << 18)
            pending += more.isEmpty ? [0x0A] : more
            guard let end = pending.lastIndex(of: 0x0A) else { continue }
            for line in pending[..<end].split(separator: 0x0A, omittingEmptySubsequences: false) {
                number += 1
                guard line.count > 1 else { continue }
                let record: ImportRecord
                do { record = try self.record(line.withUnsafeBufferPointer { try JSON(parsing: $0) }) } catch {
                    throw Problem(error).at("\(file.name), line \(number)")
                }
                try receive(record)
            }
            pending.removeSubrange(...end)
            if more.isEmpty { return [] }
        }
    }

    private func record(_ json: JSON) throws -> ImportRecord {
        guard let object = json.object, let written = object["date"]?.string,
            let date = DateReader.date(from: written)?.date(in: options.zone)
        else { throw Problem("The record has no date.", next: "Give it one.") }
        let inline = object["inline_tags"]?.array ?? []
        let entry = Entry(
            date: date, title: object["title"]?.string ?? "", body: object["body"]?.string ?? "",
            tags: (object["tags"]?.array ?? []).filter { !inline.contains($0) }.compactMap(\.string),
            isStarred: object["starred"] == .bool(true), metadata: object["metadata"]?.object ?? [:])
        return ImportRecord(
            entry: entry, identity: object["uuid"]?.string.map { .uuid($0) } ?? .content(dateAsWritten: written),
            modified: object["modified"]?.string.flatMap { DateReader.date(from: $0)?.date(in: .utc).instant })
    }
}
