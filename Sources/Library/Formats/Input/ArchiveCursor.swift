import CDaybookArchive

/// Owns one libarchive reader, which only moves forward.
final class ArchiveCursor {
    let damage: ImportError
    private(set) var index: Int = -1
    private(set) var hasFailed: Bool = false
    private let handle: UnsafeMutableRawPointer

    init(path: String, name: String, asOneStream: Bool = false) throws {
        damage = .damagedArchive(file: name)
        guard let handle = unpack_open(path, asOneStream) else { throw damage }
        self.handle = handle
    }

    deinit {
        unpack_close(handle)
    }

    func next() throws -> unpack_member? {
        var member = unpack_member()
        let status = unpack_next(handle, &member)
        guard status >= 0 else { throw damage }
        index += 1
        return status == 1 ? member : nil
    }

    func read() throws -> [UInt8] {
        try [UInt8](unsafeUninitializedCapacity: InputFile.chunkBytes) { buffer, length in
            let count = unpack_read(handle, buffer.baseAddress, InputFile.chunkBytes)
            hasFailed = count < 0
            guard !hasFailed else { throw damage }
            length = count
        }
    }
}
