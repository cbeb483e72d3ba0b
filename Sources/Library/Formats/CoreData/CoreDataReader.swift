import DaybookAttachments
import DaybookModel
import DaybookSQLite
import DaybookSystem
import DaybookText

/// The SQLite store of an app that uses Core Data or SwiftData.
struct CoreDataReader: EntryReader {
    let format: ImportFormat = .coredata
    let formatName: String = "Core Data store"
    let file: InputFile
    let copy: StoreCopy

    func read(into run: ImportRun) throws {
        try copy.reading {
            let schema = try StoreSchema(copy)
            let samples = try schema.tables.map { table in
                var sample = TableSample(name: table.key)
                try eachRow(of: table, in: schema, limit: TableSample.size, remarks: nil) { _, row in sample.add(row) }
                sample.count = try copy.database.integer("SELECT count(*) FROM \(Database.quoted(table.name))") ?? 0
                return sample
            }
            let choice = try locatingErrors(at: file.name) { try TableChoice(among: samples, options: run.options) }
            guard let table = schema.tables.first(where: { $0.key == choice.table.name }) else { return }
            choice.report(to: run.remarks, joined: Set(schema.relations(of: table).map(\.table)))
            let mapper = try RecordMapper(
                sample: choice.table, source: file.name, store: .init(modified: file.modified), run: run)
            let blobQueries = run.intake == nil ? [] : schema.queriesOfBlobs(of: table)
            run.totalWork = choice.table.count
            try eachRow(of: table, in: schema, limit: -1, remarks: run.remarks, takesPictures: run.intake != nil) {
                number, row in
                try run.add(at: "\(file.name), \(table.name) row \(number)") {
                    let record = try mapper.record(from: row, rowID: number)
                    guard !record.entry.body.opens(with: "{\\rtf") else {
                        throw ImportError.richText
                    }
                    try attachPictures(ofRow: number, from: blobQueries, run: run)
                    return record
                }
                run.advance(by: 1)
            }
        }
    }

    /// The pictures and PDFs in the row's own binary values, and in those of the rows that belong to it.
    private func attachPictures(ofRow number: Int, from queries: [String], run: ImportRun) throws {
        for sql in queries {
            try copy.database.each(sql, .integer(number)) { row in
                let blob = Self.withoutStorageMark(row.borrowed(0))
                guard let type = FileType.of(head: Array(blob.prefix(FileType.headBytes))) else { return }
                let name = "\(run.pendingFiles.count + 1).\(FileSystem.name(of: type))"
                try run.attach(run.received(blob: blob, name: name).map(FileContent.received), as: name)
            }
        }
    }

    /// A value that may be stored outside the file starts with 1 if it is not.
    private static func withoutStorageMark(_ blob: UnsafeBufferPointer<UInt8>) -> UnsafeBufferPointer<UInt8> {
        UnsafeBufferPointer(rebasing: blob.dropFirst(blob.first == 1 ? 1 : 0))
    }

    /// Each row with its attributes and what its relations add.
    private func eachRow(
        of table: StoreSchema.Table, in schema: StoreSchema, limit: Int, remarks: RemarkLog?,
        takesPictures: Bool = false,
        _ visit: (_ number: Int, JSONObject) throws -> Void
    ) throws {
        let relations = schema.relations(of: table)
        let columns = table.columns.filter { column in !relations.contains { $0.key == column.key } }
        let hasOwnText = table.column(for: .body) != nil
        let list = (["Z_PK"] + columns.map(\.name)).map(Database.quoted).joined(separator: ", ")
        try copy.database.each(
            "SELECT \(list) FROM \(Database.quoted(table.name)) ORDER BY Z_PK LIMIT ?", .integer(limit)
        ) { row in
            var object = JSONObject()
            for (index, column) in columns.enumerated() {
                let value = Self.value(row, index + 1, of: column)
                let head = Self.withoutStorageMark(row.borrowed(index + 1)).prefix(FileType.headBytes)
                if value == nil && (!takesPictures || FileType.of(head: Array(head)) == nil) {
                    remarks?.count(.binaryValues, example: "\(column.key) in row \(row.integer(0))")
                }
                object.members.append(.init(column.key, value ?? .null))
            }
            for relation in relations {
                let texts = try copy.database.all(relation.sql, .integer(row.integer(0))) { related in
                    (0..<related.columnCount).compactMap { Self.value(related, $0, of: nil)?.scalarText }.filter {
                        !$0.isBlank
                    }
                    .joined(separator: "\n")
                }.filter { !$0.isEmpty }
                guard !texts.isEmpty else { continue }
                switch relation.kind {
                case .tags:
                    object.members.append(.init("tags", .strings(texts)))
                case .text:
                    let key = hasOwnText || object["text"] != nil ? relation.key + " rows" : "text"
                    object.members.append(.init(key, .string(texts.joined(separator: "\n\n"))))
                case .label:
                    object.members.append(.init(relation.key, .string(texts.joined(separator: ", "))))
                }
            }
            try visit(row.integer(0), object)
        }
    }

    /// Nil for binary data, such as a picture.
    private static func value(_ row: Row, _ index: Int, of column: StoreSchema.Column?) -> JSON? {
        switch row.kind(index) {
        case .null:
            return .null
        case .text:
            return .string(row.text(index))
        case .integer, .real:
            guard column?.type == "TIMESTAMP" else {
                return row.kind(index) == .real ? .real(row.real(index)) : .integer(row.integer(index))
            }
            // Apps write the distant past or future for "no date".
            guard abs(row.real(index)) < 5e10 else { return .null }
            return .string(EntryDate.utcText(Int(row.real(index).rounded(.down)) + NumericDate.appleEpoch))
        case .blob:
            let size = row.borrowed(index).count
            if size == 16 && column?.key.has("id") == true { return .string(uuidText(row.bytes(index))) }
            return size <= TextStream.longestPiece ? PropertyList.value(ofBlob: row.bytes(index)) : nil
        }
    }

    private static func uuidText(_ bytes: [UInt8]) -> String {
        bytes.enumerated().map { index, byte in
            ([4, 6, 8, 10].contains(index) ? "-" : "")
                + String(Int(byte) | 0x100, radix: 16, uppercase: true).dropFirst()
        }.joined()
    }
}
