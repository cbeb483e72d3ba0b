import DaybookMessages
import DaybookModel
import DaybookSearch
import DaybookStore
import DaybookTerminal

// The tool `read`.
extension MCPJournal {
    /// How many bytes one call returns, since an assistant's context is small.
    private static let pageBytes: Int = 40_000
    /// About what an entry's JSON takes besides its texts.
    private static let bytesOfKeys: Int = 250

    func read(_ request: SearchRequest, _ arguments: MCPArguments) throws -> JSONObject {
        let (id, ids) = (arguments.integer("id"), arguments.integers("ids"))
        guard [id != nil, ids != nil, arguments.text("query") != nil].count(where: { $0 }) == 1 else {
            throw ToolError.needsOneOf(["id", "ids", "query"])
        }
        if let id {
            return try part(of: search.entry(id, scopeQuery: scopeQuery), from: arguments.integer("offset") ?? 0)
        }
        let number = arguments.integer("page") ?? 1
        var oldestFirst = request
        oldestFirst.sort = .oldest
        oldestFirst.wantsRelated = false
        let matches = try search.ids(oldestFirst, widening: true)
        guard let ids else {
            var object = try page(number, of: matches)
            let first = try search.page(oldestFirst, range: 0..<0)
            object["widened"] = .bool(first.widening.isWidened)
            return object
        }
        // An entry outside the bound is missing, like one that never was.
        let found = matches.filter(Set(ids).contains)
        var object = try page(number, of: found)
        object["missing"] = .array(Set(ids).subtracting(found).sorted().map(JSON.integer))
        return object
    }

    /// A page ends before the entry that would overfill it, so only an entry that fills a page alone is cut.
    private func page(_ number: Int, of ids: [Int]) throws -> JSONObject {
        var entries: [JSON] = []
        var pages = 0
        var room = 0
        try search.journal.forEach(of: ids) { entry in
            let texts =
                try [entry.title, entry.body, entry.storedMetadata.text] + entry.tags
                + entry.files.compactMap(search.journal.fileTexts.text)
            let size = texts.reduce(Self.bytesOfKeys) { $0 + $1.utf8.count }
            if size > room { (pages, room) = (pages + 1, Self.pageBytes) }
            room -= size
            if pages == number { entries.append(.object(try part(of: entry, from: 0))) }
        }
        var object: JSONObject = [
            "total": .integer(ids.count), "page": .integer(number), "pages": .integer(pages),
            "entries": .array(entries),
        ]
        if number < pages { object["next_page"] = .integer(number + 1) }
        return object
    }

    private func part(of entry: Entry, from offset: Int) throws -> JSONObject {
        let body = Array(entry.body.utf8)
        func startOfCharacter(at place: Int) -> Int {
            var place = min(place, body.count)
            while place > 0, place < body.count, UTF8.isContinuation(body[place]) { place -= 1 }
            return place
        }
        let start = startOfCharacter(at: offset)
        let end = startOfCharacter(at: start + Self.pageBytes)
        var object = entry.jsonWithID().object ?? [:]
        object["body"] = .string(String(decoding: body[start..<end], as: UTF8.self))
        object["files"] = try search.journal.describe(entry.files, textBytes: offset == 0 ? Self.pageBytes : 0)
        if end < body.count { object["next_offset"] = .integer(end) }
        return object
    }
}
