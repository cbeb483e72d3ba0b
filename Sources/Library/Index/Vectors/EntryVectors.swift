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

        package var vector: [Float] { bytes.map { Float($0) * step } }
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
    package init(range: Range<Int>, digest: Int, vector: [Float]) {
        let step = max(vector.reduce(0) { max($0, abs($1)) } / 127, .leastNormalMagnitude)
        let bytes = vector.map { $0.isFinite && step.isFinite ? Int8(($0 / step).rounded()) : 0 }
        self.init(range: range, digest: digest, step: step, bytes: bytes)
    }
}

/// The packed form is a checksum, `lengthOfSum`, and each passage's start, length, digest, step, `lengthWithNext` and
/// bytes.
extension EntryVectors {
    private static let checksumSize: Int = 8
    private static let passagesStart: Int = 12
    private static let headSize: Int = 24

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
            passage.bytes.withUnsafeBytes { bytes += $0 }
        }
        let checksum = bytes.withUnsafeBufferPointer { QuickDigest.of($0) }
        return withUnsafeBytes(of: Int64(checksum)) { $0 + bytes }
    }

    /// Nil if the bytes are damaged.
    init?(digest: Int, packed: UnsafeBufferPointer<UInt8>, width: Int) {
        let raw = UnsafeRawBufferPointer(packed)
        let size = Self.headSize + width
        guard raw.count >= Self.passagesStart, (raw.count - Self.passagesStart) % size == 0,
            raw.loadUnaligned(as: Int64.self) == QuickDigest.of(.init(rebasing: packed[Self.checksumSize...]))
        else { return nil }
        let passages = stride(from: Self.passagesStart, to: raw.count, by: size).map { offset in
            let start = Int(raw.loadUnaligned(fromByteOffset: offset, as: UInt32.self))
            let length = Int(raw.loadUnaligned(fromByteOffset: offset + 4, as: UInt32.self))
            let bytes = UnsafeRawBufferPointer(rebasing: raw[offset + Self.headSize..<offset + size])
            return Passage(
                range: start..<start + length,
                digest: Int(raw.loadUnaligned(fromByteOffset: offset + 8, as: Int64.self)),
                step: raw.loadUnaligned(fromByteOffset: offset + 16, as: Float.self),
                bytes: Array(bytes.assumingMemoryBound(to: Int8.self)),
                lengthWithNext: raw.loadUnaligned(fromByteOffset: offset + 20, as: Float.self))
        }
        let lengthOfSum = raw.loadUnaligned(fromByteOffset: Self.checksumSize, as: Float.self)
        self.init(digest: digest, passages: passages, lengthOfSum: lengthOfSum)
    }
}
