import DaybookText

/// The vectors of one entry's passages, as one row of the table `vectors` holds them.
package struct EntryVectors: Equatable, Sendable {
    package struct Passage: Equatable, Sendable {
        /// In the body's UTF-8. It is empty for a title.
        package var range: Range<Int>
        /// Of the text that was embedded, so that an edit embeds only the passages that it changed.
        package let digest: Int
        /// The unit vector is `step` times the bytes.
        package let step: Float
        package let bytes: [Int8]
        /// The length of the sum of its vector and the next passage's.
        package fileprivate(set) var lengthWithNext: Float = 1

        /// Varints of the gaps between `tokens`, which few searches need.
        fileprivate let packedTokens: [UInt8]

        package var vector: [Float] { bytes.map { Float($0) * step } }

        /// Each varint has one byte without the top bit.
        package var tokenCount: Int { packedTokens.reduce(0) { $0 &+ Int(~$1 &>> 7) } }

        /// Those of the model that its text has, each once.
        package var tokens: [Int32] {
            packedTokens.withUnsafeBufferPointer { packed in
                var reader = VarintReader(packed)
                var tokens: [Int32] = []
                tokens.reserveCapacity(packed.count)
                while !reader.isAtEnd { tokens.append((tokens.last ?? 0) &+ Int32(reader.nextCount())) }
                return tokens
            }
        }
    }

    /// Of the title and the body that they were made from.
    package let digest: Int
    package let passages: [Passage]
    /// The length of the sum of all their vectors.
    package let lengthOfSum: Float
}

extension EntryVectors {
    package init(digest: Int, passages: [Passage]) {
        func length(_ vector: [Float]) -> Float { max(vector.reduce(0) { $0 + $1 * $1 }.squareRoot(), 1e-6) }
        var passages = passages
        var previous: [Float] = []
        var sum = [Float](repeating: 0, count: passages.first?.bytes.count ?? 0)
        for index in passages.indices {
            let vector = passages[index].vector
            if index > 0 { passages[index - 1].lengthWithNext = length(zip(previous, vector).map(+)) }
            sum = zip(sum, vector).map(+)
            previous = vector
        }
        self.init(digest: digest, passages: passages, lengthOfSum: length(sum))
    }
}

extension EntryVectors.Passage {
    package init(range: Range<Int>, digest: Int, vector: [Float], tokens: [Int32]) {
        let step = max(vector.reduce(0) { max($0, abs($1)) } / 127, .leastNormalMagnitude)
        let bytes = vector.map { $0.isFinite && step.isFinite ? Int8(($0 / step).rounded()) : 0 }
        let rising = Set(tokens).sorted()
        var packed: [UInt8] = []
        for (previous, token) in zip([0] + rising, rising) { packed.appendVarint(Int(token - previous)) }
        self.init(range: range, digest: digest, step: step, bytes: bytes, packedTokens: packed)
    }
}

/// The packed form is a checksum, `lengthOfSum`, and each passage's start, length, digest, step, `lengthWithNext`,
/// the size of its tokens, its bytes and its tokens.
extension EntryVectors {
    private static let checksumSize: Int = 8
    private static let passagesStart: Int = 12
    private static let headSize: Int = 28

    var packed: [UInt8] {
        var bytes: [UInt8] = []
        func append(_ value: some BitwiseCopyable) { withUnsafeBytes(of: value) { bytes += $0 } }
        append(lengthOfSum)
        for passage in passages {
            append(UInt32(passage.range.lowerBound))
            append(UInt32(passage.range.count))
            append(Int64(passage.digest))
            append(passage.step)
            append(passage.lengthWithNext)
            append(UInt32(passage.packedTokens.count))
            passage.bytes.withUnsafeBytes { bytes += $0 }
            bytes += passage.packedTokens
        }
        let checksum = bytes.withUnsafeBufferPointer { QuickDigest.of($0) }
        return withUnsafeBytes(of: Int64(checksum)) { $0 + bytes }
    }

    /// Nil if the bytes are damaged.
    init?(digest: Int, packed: UnsafeBufferPointer<UInt8>, width: Int) {
        let raw = UnsafeRawBufferPointer(packed)
        guard raw.count >= Self.passagesStart,
            raw.loadUnaligned(as: Int64.self) == QuickDigest.of(.init(rebasing: packed[Self.checksumSize...]))
        else { return nil }
        var passages: [Passage] = []
        var offset = Self.passagesStart
        func next<Value: BitwiseCopyable>(_ type: Value.Type) -> Value {
            defer { offset += MemoryLayout<Value>.size }
            return raw.loadUnaligned(fromByteOffset: offset, as: type)
        }
        func next(bytes count: Int) -> UnsafeRawBufferPointer {
            defer { offset += count }
            return UnsafeRawBufferPointer(rebasing: raw[offset..<offset + count])
        }
        while offset < raw.count {
            guard offset + Self.headSize <= raw.count else { return nil }
            let start = Int(next(UInt32.self))
            let length = Int(next(UInt32.self))
            let digest = Int(next(Int64.self))
            let step = next(Float.self)
            let lengthWithNext = next(Float.self)
            let tokensSize = Int(next(UInt32.self))
            guard offset + width + tokensSize <= raw.count else { return nil }
            passages.append(
                Passage(
                    range: start..<start + length, digest: digest, step: step,
                    bytes: Array(next(bytes: width).assumingMemoryBound(to: Int8.self)), lengthWithNext: lengthWithNext,
                    packedTokens: Array(next(bytes: tokensSize))))
        }
        let lengthOfSum = raw.loadUnaligned(fromByteOffset: Self.checksumSize, as: Float.self)
        self.init(digest: digest, passages: passages, lengthOfSum: lengthOfSum)
    }
}
