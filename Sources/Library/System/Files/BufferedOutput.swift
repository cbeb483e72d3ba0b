/// Gathers small writes into large ones. The owner calls `flush` at the end.
package final class BufferedOutput {
    private let send: ([UInt8]) throws -> Void
    private var pending: [UInt8] = []

    package init(send: @escaping ([UInt8]) throws -> Void) {
        self.send = send
    }

    package convenience init(_ file: File) {
        self.init { try file.write($0) }
    }

    package func write(_ text: String) throws {
        pending.append(contentsOf: text.utf8)
        if pending.count >= 1 << 16 { try flush() }
    }

    package func flush() throws {
        defer { pending.removeAll(keepingCapacity: true) }
        try send(pending)
    }
}
