/// A file seen as memory, so that only the pages that are touched are read.
package final class MappedFile: @unchecked Sendable {
    /// Never written, and valid while this object lasts.
    package let bytes: UnsafeRawBufferPointer

    package init(path: String) throws {
        let file = try File(reading: path)
        let size = file.status?.size ?? 0
        bytes = try withExtendedLifetime(file) {
            guard size > 0 else { return UnsafeRawBufferPointer(start: nil, count: 0) }
            return try SystemError.attempt(.read, path) { try Platform.map(file.descriptor, size: size) }
        }
    }

    deinit {
        if !bytes.isEmpty { Platform.unmap(bytes) }
    }
}
