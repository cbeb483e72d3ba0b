import DaybookSystem
import DaybookText

/// Turns the chunks of a text file into valid UTF-8 without a byte-order mark.
///
/// Text counts as UTF-8 until a byte proves otherwise, which may be far into the file.
final class TextDecoder {
    private let name: String
    private let statedEncoding: String?
    private let notes: ImportNotes?
    private let chunks: Chunks
    private var converter: Converter?
    private var hasStarted: Bool = false
    private var hasEnded: Bool = false
    private var isKnownUTF8: Bool = false
    /// The start of a character whose end is in the next chunk.
    private var carried: [UInt8] = []

    init(name: String, encoding: String?, notes: ImportNotes?, chunks: @escaping Chunks) {
        self.name = name
        statedEncoding = encoding
        self.notes = notes
        self.chunks = chunks
    }

    func next() throws -> [UInt8] {
        while !hasEnded {
            let bytes = try decode(hasStarted ? read() : start())
            if !bytes.isEmpty { return bytes }
        }
        return []
    }

    private func read() throws -> [UInt8] {
        let bytes = try chunks()
        hasEnded = bytes.isEmpty
        return bytes
    }

    private func start() throws -> [UInt8] {
        hasStarted = true
        var head: [UInt8] = []
        while head.count < 8 && !hasEnded { head += try read() }
        let evident = Encoding.evident(in: head)
        if let encoding = evident?.encoding ?? statedEncoding {
            isKnownUTF8 = ["utf-8", "utf8"].contains(encoding.lowercased())
            if !isKnownUTF8 { converter = try converter(from: encoding) }
        }
        head.removeFirst(evident?.markLength ?? 0)
        return head
    }

    private func decode(_ chunk: [UInt8]) throws -> [UInt8] {
        if let converter {
            guard let text = converter.convert(chunk, isLast: hasEnded) else {
                throw ImportError.wrongEncoding(converter.encoding, file: name)
            }
            return text
        }
        var bytes = carried.isEmpty ? chunk : carried + chunk
        carried = []
        if !hasEnded, let lead = bytes.suffix(3).lastIndex(where: { !$0.continuesScalar }), bytes[lead] >= 0xC0 {
            carried = Array(bytes[lead...])
            bytes.removeLast(carried.count)
        }
        let (valid, stray) = bytes.withUnsafeBufferPointer(Self.countBeyondASCII)
        // In other encodings a few pairs of bytes are UTF-8 by chance.
        isKnownUTF8 = isKnownUTF8 || (valid > 0 && valid >= stray)
        guard stray > 0 else {
            guard !isKnownUTF8, let encoding = Encoding.escaped(in: bytes) else { return bytes }
            return try decode(bytes + carried, guessing: encoding)
        }
        if isKnownUTF8 {
            notes?.say(.strayBytes(file: name))
            return Array(String(lenient: bytes).utf8)
        }
        try Converter.library.require()
        guard let encoding = Encoding.guess(bytes + carried) else {
            throw ImportError.undetectedEncoding(file: name)
        }
        return try decode(bytes + carried, guessing: encoding)
    }

    private func decode(_ bytes: [UInt8], guessing encoding: String) throws -> [UInt8] {
        notes?.count(.guessedEncoding(encoding), example: name)
        converter = try converter(from: encoding)
        return try decode(bytes)
    }

    private static func countBeyondASCII(_ text: UnsafeBufferPointer<UInt8>) -> (characters: Int, strayBytes: Int) {
        var offset = 0
        var characters = 0
        var strayBytes = 0
        while let next = text.firstIndexBeyondASCII(from: offset) {
            let length = text.scalar(at: next).length
            if length > 1 { characters += 1 } else { strayBytes += 1 }
            offset = next + length
        }
        return (characters, strayBytes)
    }

    private func converter(from encoding: String) throws -> Converter {
        try Converter.library.require()
        guard let converter = Converter(from: encoding) else { throw ImportError.unknownEncoding(encoding) }
        return converter
    }
}
