import DaybookSystem
import DaybookText

/// A prepared model's file, which a search maps and never parses: a run of sections, and the SHA-256 of them all.
/// A section is its length and then its bytes, each padded to a cache line. Sections have no names: `ModelPreparer`
/// writes them in the order in which `EmbeddingModel` reads them.
enum ModelFile {
    struct Malformed: Error {}

    /// The first section. It changes whenever the layout does.
    static let signature: [UInt8] = Array("Daybook model, layout 2".utf8)
    private static let alignment: Int = 64
    private static let checksumLength: Int = 64

    static func checksum(in bytes: UnsafeRawBufferPointer) -> String { String(utf8: bytes.suffix(checksumLength)) }

    static func isIntact(_ bytes: UnsafeRawBufferPointer) throws -> Bool {
        try SHA256.of(UnsafeRawBufferPointer(rebasing: bytes.dropLast(checksumLength))) == checksum(in: bytes)
    }

    private static func padding(after length: Int) -> Int { -length & (alignment - 1) }

    struct Writer {
        private let file: File

        init(creating path: String) throws {
            file = try File(creating: path)
            try add(signature)
        }

        func add(_ values: [some BitwiseCopyable]) throws {
            let bytes = values.withUnsafeBytes { Array($0) }
            for part in [withUnsafeBytes(of: bytes.count) { Array($0) }, bytes] {
                try file.write(part)
                try file.write([UInt8](repeating: 0, count: padding(after: part.count)))
            }
        }

        func finish() throws {
            try file.write(SHA256.ofFile(at: file.name))
            try file.sync()
        }
    }

    /// What it returns points into the file.
    struct Reader {
        private let bytes: UnsafeRawBufferPointer
        private var offset: Int = 0

        init(_ bytes: UnsafeRawBufferPointer) throws {
            self.bytes = bytes
            guard try next(UInt8.self).elementsEqual(signature) else { throw Malformed() }
        }

        mutating func next<Value: BitwiseCopyable>(_ type: Value.Type) throws -> UnsafeBufferPointer<Value> {
            let start = offset + alignment
            guard start <= bytes.count else { throw Malformed() }
            let length = bytes.load(fromByteOffset: offset, as: Int.self)
            guard (0...bytes.count - start).contains(length), length % MemoryLayout<Value>.stride == 0 else {
                throw Malformed()
            }
            offset = start + length + padding(after: length)
            return UnsafeRawBufferPointer(rebasing: bytes[start..<start + length]).bindMemory(to: type)
        }

        mutating func next<Value: BitwiseCopyable>(count: Int) throws -> UnsafePointer<Value> {
            let values = try next(Value.self)
            guard values.count == count, let start = values.baseAddress else { throw Malformed() }
            return start
        }
    }
}
