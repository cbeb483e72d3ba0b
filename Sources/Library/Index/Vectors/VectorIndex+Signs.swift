import DaybookSQLite

/// The signs of the passages of up to 256 entries with neighbouring ids.
package struct SignBlock: Equatable {
    static let entries: Int = 256

    /// For each passage, its entry's id less the block's first. They never fall.
    private(set) var owners: [UInt8] = []
    private(set) var signs: [UInt8] = []

    /// Eight to a byte: whether each number is above the centre's.
    package static func signs(of vector: [Float], around centre: [Float]) -> [UInt8] {
        stride(from: 0, to: centre.count, by: 8).map { start in
            var byte: UInt8 = 0
            for bit in 0..<8 { byte |= (vector[start + bit] > centre[start + bit] ? 1 : 0) &<< UInt8(bit) }
            return byte
        }
    }

    mutating func replace(_ id: Int, with vectors: EntryVectors?, around centre: [Float]) {
        let owner = UInt8(truncatingIfNeeded: id)
        let end = owners.lastIndex { $0 <= owner }.map { $0 + 1 } ?? 0
        let start = owners[..<end].lastIndex { $0 < owner }.map { $0 + 1 } ?? 0
        let passages = vectors?.passages ?? []
        let length = centre.count / 8
        owners.replaceSubrange(start..<end, with: repeatElement(owner, count: passages.count))
        signs.replaceSubrange(
            start * length..<end * length, with: passages.flatMap { Self.signs(of: $0.vector, around: centre) })
    }
}

extension VectorIndex {
    package typealias SignReader = (
        _ firstID: Int, _ owners: UnsafeBufferPointer<UInt8>, _ signs: UnsafeBufferPointer<UInt8>
    ) throws -> Void

    /// The centre is taken again each time the journal has doubled, until it has this many entries.
    static let entriesForSteadyCentre: Int = 1000

    /// Reads every block. Returns false if one is damaged.
    package func readSigns(width: Int, _ read: SignReader) throws -> Bool {
        var isSound = true
        try database.scan("SELECT block, owners, signs FROM vector_signs ORDER BY block") { row in
            let owners = row.borrowed(1)
            let signs = row.borrowed(2)
            isSound = signs.count == owners.count * width / 8 && (0..<Int.max / SignBlock.entries ~= row.integer(0))
            if isSound { try read(row.integer(0) * SignBlock.entries, owners, signs) }
            return isSound
        }
        return isSound
    }

    func updateSigns(of stored: [Int: EntryVectors?], state: State) throws {
        for (number, changes) in Dictionary(grouping: stored, by: { $0.key / SignBlock.entries }) {
            var block = try storedBlock(number)
            guard block.signs.count == block.owners.count * state.width / 8 else { return try centreAndSign(state) }
            for (id, vectors) in changes { block.replace(id, with: vectors, around: state.centre) }
            try save(block, number: number)
        }
    }

    /// Takes the centre from the vectors that there are, and writes all signs anew.
    func centreAndSign(_ old: State) throws {
        var sums = [Float](repeating: 0, count: old.width)
        var passages = 0
        var entries = 0
        try eachEntry(width: old.width) { _, vectors in
            for passage in vectors.passages {
                for index in sums.indices { sums[index] += Float(passage.bytes[index]) * passage.step }
            }
            passages += vectors.passages.count
            entries += 1
        }
        var state = old
        state.centre = sums.map { $0 / Float(max(passages, 1)) }
        state.centredEntries = entries
        try save(state)
        try database.execute("DELETE FROM vector_signs")
        try eachFreshBlock(state) { try save($1, number: $0) }
    }

    func signsAgreeWithVectors(_ state: State) throws -> Bool {
        var agree = true
        var blocks = 0
        try eachFreshBlock(state) { number, block in
            if try block != storedBlock(number) { agree = false }
            blocks += 1
        }
        return try agree && blocks == database.integer("SELECT count(*) FROM vector_signs")
    }

    private func eachFreshBlock(_ state: State, _ body: (_ number: Int, SignBlock) throws -> Void) throws {
        var block = SignBlock()
        var number = 0
        try eachEntry(width: state.width) { id, vectors in
            if id / SignBlock.entries != number {
                if !block.owners.isEmpty { try body(number, block) }
                block = SignBlock()
                number = id / SignBlock.entries
            }
            block.replace(id, with: vectors, around: state.centre)
        }
        if !block.owners.isEmpty { try body(number, block) }
    }

    private func eachEntry(width: Int, _ body: (_ id: Int, EntryVectors) throws -> Void) throws {
        try database.each("SELECT id, digest, packed FROM vectors ORDER BY id") { row in
            guard let vectors = EntryVectors(digest: row.integer(1), packed: row.borrowed(2), width: width) else {
                return
            }
            try body(row.integer(0), vectors)
        }
    }

    private func storedBlock(_ number: Int) throws -> SignBlock {
        try database.first("SELECT owners, signs FROM vector_signs WHERE block = ?", .integer(number)) {
            SignBlock(owners: $0.bytes(0), signs: $0.bytes(1))
        } ?? SignBlock()
    }

    private func save(_ block: SignBlock, number: Int) throws {
        try database.run("DELETE FROM vector_signs WHERE block = ?", .integer(number))
        guard !block.owners.isEmpty else { return }
        try database.run(
            "INSERT INTO vector_signs VALUES(?, ?, ?)", .integer(number), .blob(block.owners), .blob(block.signs))
    }
}
