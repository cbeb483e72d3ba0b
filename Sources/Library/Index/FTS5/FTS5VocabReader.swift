import CDaybookSQLite
import DaybookSQLite
import DaybookText

/// Reads postings through FTS5's documented `fts5vocab` table, a row for each position. It is slow, and serves when
/// the pages are in a format that `FTS5Leaf` does not know.
struct FTS5VocabReader {
    private let database: Database
    private let select: String

    init(_ index: IndexSnapshot) throws {
        database = index.database
        let table = "temp.\(index.schema)_instances"
        try index.attachTokenizer()
        try database.execute(
            "CREATE VIRTUAL TABLE IF NOT EXISTS \(table) USING fts5vocab(\(index.schema), search, instance)")
        select = "SELECT doc, col, offset FROM \(table) WHERE term = CAST(? AS TEXT)"
    }

    func postings(of term: Term) throws -> Postings {
        do {
            return try read(term)
        } catch let error as DatabaseError where error.code == SQLITE_ERROR {
            // This SQLite does not know the format either, and a rebuild gives the index one that it does.
            throw IndexError.damaged
        }
    }

    private func read(_ term: Term) throws -> Postings {
        var builder = PostingsBuilder()
        var id = 0
        var positions: [Position] = []
        try database.each(select, .blob(term)) { row in
            if row.integer(0) != id {
                builder.append(id: id, positions: positions)
                id = row.integer(0)
                positions = []
            }
            let name = row.text(1)
            guard let column = Column.allCases.first(where: { $0.name == name }) else { throw IndexError.damaged }
            positions.append(Position(column: column.rawValue, token: row.integer(2)))
        }
        builder.append(id: id, positions: positions)
        return builder.finish()
    }
}
