/// Gives the next bytes at each call, and none at the end.
package typealias Chunks = () throws -> [UInt8]

package func forEachChunk(of chunks: Chunks, _ body: ([UInt8]) throws -> Void) throws {
    while case let bytes = try chunks(), !bytes.isEmpty { try body(bytes) }
}

extension File {
    private static let chunkBytes: Int = 1 << 18

    /// The rest of the file.
    package var chunks: Chunks { { try self.read(upTo: Self.chunkBytes) } }
}
