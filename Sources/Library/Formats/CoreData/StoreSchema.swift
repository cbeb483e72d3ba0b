import DaybookModel
import DaybookSQLite
import DaybookText

/// The entities of a Core Data store and the relations between them, as far as their names show.
struct StoreSchema {
    struct Column {
        let name: String
        let type: String

        /// "ZWRITTENAT" is "writtenat".
        var key: String { name.dropFirst().lowercased() }
    }

    struct Table {
        let name: String
        /// Its entity and the sub-entities that share the table.
        let entities: [Int]
        /// Without Core Data's own.
        let columns: [Column]

        var key: String { name.dropFirst().lowercased() }
        var isTagLike: Bool { key.has(anyOf: ["tag", "label", "categor", "keyword"]) }

        var labelColumn: Column? {
            JSONObject.labelKeys.lazy.compactMap { key in columns.first { $0.key == key && $0.type == "VARCHAR" } }
                .first
        }

        func column(for role: FieldRole) -> Column? {
            columns.first { FieldRole.usual(for: $0.key)?.role == role && $0.type != "INTEGER" }
        }

        /// Whether `column` holds the number of one of this table's rows: "ZPOST", "ZENTRY" or "Z3ITEMS".
        func isTarget(of column: Column) -> Bool {
            guard column.type == "INTEGER" else { return false }
            if let entity = Int(column.key.prefix(while: \.isNumber)) { return entities.contains(entity) }
            let bare = ["entity", "model", "mo"].first(where: key.closes).map { String(key.dropLast($0.count)) } ?? key
            return column.key == key || (column.key.count >= 3 && bare.closes(with: column.key))
        }
    }

    /// Rows of another table that belong to an entry.
    struct Relation {
        enum Kind { case tags, text, label }

        let kind: Kind
        let key: String
        let table: String
        /// Gives lines of text for the entry whose row number is bound.
        let sql: String
    }

    let tables: [Table]
    /// Tables such as Z_2LABELS, with their columns.
    private let joins: [(name: String, columns: [String])]

    init(_ copy: StoreCopy) throws {
        func columns(of table: String) throws -> [Column] {
            try copy.database.all("SELECT name, upper(type) FROM pragma_table_info(?)", .text(table)) {
                Column(name: $0.text(0), type: $0.text(1))
            }
        }
        let names = try copy.tableNames()
        let entities = try copy.database.all("SELECT Z_ENT, 'Z' || upper(Z_NAME), Z_SUPER FROM Z_PRIMARYKEY") {
            (number: $0.integer(0), table: $0.text(1), parent: $0.integer(2))
        }
        tables = try names.filter { $0.opens(with: "Z") && !$0.opens(with: "Z_") }.compactMap { name in
            let all = try columns(of: name)
            guard all.contains(where: { $0.name == "Z_PK" }) else { return nil }
            let own = entities.filter { $0.table == name }.map(\.number)
            return Table(
                name: name, entities: own + entities.filter { own.contains($0.parent) }.map(\.number),
                columns: all.filter { !$0.name.opens(with: "Z_") || Self.entity(in: $0.name) != nil })
        }
        joins = try names.filter { Self.entity(in: $0) != nil }.map { ($0, try columns(of: $0).map(\.name)) }
    }

    func relations(of table: Table) -> [Relation] {
        tables.filter { $0.name != table.name }.flatMap { other in
            let name = Database.quoted(other.name)
            func relation(key: String, where condition: String) -> Relation? {
                let text = other.isTagLike ? nil : other.column(for: .body)
                let columns = text.map { [other.column(for: .title), $0] } ?? [other.labelColumn]
                guard case let list = columns.compactMap({ $0?.name }), !list.isEmpty else { return nil }
                let order = other.columns.first {
                    ["index", "order", "position", "sortorder", "sortindex"].contains($0.key)
                }
                return Relation(
                    kind: other.isTagLike ? .tags : text != nil ? .text : .label, key: key, table: other.key,
                    sql: "SELECT \(list.map(Database.quoted).joined(separator: ", ")) FROM \(name) WHERE \(condition) "
                        + "ORDER BY \(Database.quoted(order?.name ?? "Z_PK"))")
            }
            let toOne = table.columns.filter(other.isTarget).map {
                relation(
                    key: $0.key,
                    where:
                        "Z_PK = (SELECT \(Database.quoted($0.name)) FROM \(Database.quoted(table.name)) WHERE Z_PK = ?)"
                )
            }
            // A one-to-one relation has a column on both sides.
            let toMany = other.columns.filter { toOne.isEmpty && table.isTarget(of: $0) }.map {
                relation(key: other.key, where: "\(Database.quoted($0.name)) = ?")
            }
            let manyToMany = joins.map { join -> Relation? in
                func column(for table: Table) -> String? {
                    join.columns.first { Self.entity(in: $0).map(table.entities.contains) == true }.map(Database.quoted)
                }
                guard let mine = column(for: table), let theirs = column(for: other) else { return nil }
                return relation(
                    key: other.key,
                    where: "Z_PK IN (SELECT \(theirs) FROM \(Database.quoted(join.name)) WHERE \(mine) = ?)")
            }
            return (toOne + toMany + manyToMany).compactMap { $0 }
        }
    }

    /// Each gives binary values of the entry whose row number is bound, or of the rows that belong to it.
    func queriesOfBlobs(of table: Table) -> [String] {
        tables.flatMap { other -> [String] in
            let keys = other.name == table.name ? ["Z_PK"] : other.columns.filter(table.isTarget).map(\.name)
            // A thumbnail would only repeat its picture.
            let blobs = other.columns.filter { $0.type == "BLOB" && !$0.key.has("thumb") }
            return keys.prefix(1).flatMap { key in
                blobs.map {
                    "SELECT \(Database.quoted($0.name)) FROM \(Database.quoted(other.name)) "
                        + "WHERE \(Database.quoted(key)) = ? ORDER BY Z_PK"
                }
            }
        }
    }

    /// The 2 in "Z_2LABELS".
    private static func entity(in name: String) -> Int? {
        name.opens(with: "Z_") ? Int(name.dropFirst(2).prefix(while: \.isNumber)) : nil
    }
}
