import CDaybookSQLite

/// A value bound to a statement.
package enum Value {
    case null
    case integer(Int)
    case text(String)
    case blob([UInt8])

    package static func flag(_ isSet: Bool) -> Value { .integer(isSet ? 1 : 0) }
}

/// The current row of a statement.
package struct Row {
    package enum Kind { case null, integer, real, text, blob }

    fileprivate let handle: OpaquePointer
    fileprivate let isUTF16: Bool

    package var columnCount: Int { Int(sqlite3_column_count(handle)) }

    package func kind(_ column: Int) -> Kind {
        switch sqlite3_column_type(handle, Int32(column)) {
        case SQLITE_INTEGER: .integer
        case SQLITE_FLOAT: .real
        case SQLITE_TEXT: .text
        case SQLITE_BLOB: .blob
        default: .null
        }
    }

    package func isNull(_ column: Int) -> Bool { kind(column) == .null }
    package func integer(_ column: Int) -> Int { Int(sqlite3_column_int64(handle, Int32(column))) }
    package func real(_ column: Int) -> Double { sqlite3_column_double(handle, Int32(column)) }
    package func text(_ column: Int) -> String { String(decoding: borrowed(column), as: UTF8.self) }
    package func bytes(_ column: Int) -> [UInt8] { Array(borrowed(column)) }

    /// A real number comes as its text.
    package var values: [Value] {
        (0..<columnCount).map { column in
            switch kind(column) {
            case .null: .null
            case .integer: .integer(integer(column))
            case .real, .text: .text(text(column))
            case .blob: .blob(bytes(column))
            }
        }
    }

    /// SQLite owns these bytes, and they last until the next row.
    package func borrowed(_ column: Int) -> UnsafeBufferPointer<UInt8> {
        // Asking for text makes SQLite convert it, but costs a copy where there is nothing to convert.
        if isUTF16 && kind(column) == .text { sqlite3_column_text(handle, Int32(column)) }
        let start = sqlite3_column_blob(handle, Int32(column))?.assumingMemoryBound(to: UInt8.self)
        return UnsafeBufferPointer(
            start: start, count: start == nil ? 0 : Int(sqlite3_column_bytes(handle, Int32(column))))
    }
}

/// Owns one prepared statement.
final class Statement {
    private let handle: OpaquePointer
    private let path: String
    var isUTF16: Bool = false
    private(set) var isInUse: Bool = false

    init(_ sql: String, on connection: OpaquePointer, path: String) throws {
        var prepared: OpaquePointer?
        let code = sqlite3_prepare_v2(connection, sql, -1, &prepared, nil)
        guard code == SQLITE_OK, let prepared else { throw DatabaseError(code: code, on: connection, path: path) }
        handle = prepared
        self.path = path
    }

    deinit {
        sqlite3_finalize(handle)
    }

    var row: Row { Row(handle: handle, isUTF16: isUTF16) }

    func bind(_ values: [Value]) throws {
        isInUse = true
        for (offset, value) in values.enumerated() {
            let code = bind(value, at: Int32(offset + 1))
            guard code == SQLITE_OK else { throw error(code) }
        }
    }

    func step() throws -> Bool {
        let code = sqlite3_step(handle)
        guard code == SQLITE_ROW || code == SQLITE_DONE else { throw error(code) }
        return code == SQLITE_ROW
    }

    func reset() {
        sqlite3_reset(handle)
        sqlite3_clear_bindings(handle)
        isInUse = false
    }

    private func bind(_ value: Value, at index: Int32) -> Int32 {
        switch value {
        case .null: sqlite3_bind_null(handle, index)
        case .integer(let number): sqlite3_bind_int64(handle, index, Int64(number))
        case .text(var text): text.withUTF8 { shim_bind_text_copy(handle, index, $0.baseAddress, UInt64($0.count)) }
        case .blob(let bytes): shim_bind_blob_copy(handle, index, bytes, UInt64(bytes.count))
        }
    }

    private func error(_ code: Int32) -> DatabaseError {
        DatabaseError(code: code, on: sqlite3_db_handle(handle), path: path)
    }
}
