import CDaybookLazy

/// A C library that is loaded at its first use. Its shim owns the description, which lasts as long as the process.
package struct SharedLibrary {
    private let description: UnsafeMutablePointer<lazy_library>

    package init(_ description: UnsafeMutablePointer<lazy_library>) {
        self.description = description
    }

    /// Loads it now. Call it before work that needs the library.
    package func require() throws {
        lazy_open(description)
        try throwIfMissing()
    }

    /// Loads nothing. Call it after work that may have used the library: without it, every call has returned zero.
    package func throwIfMissing() throws {
        guard lazy_is_missing(description) else { return }
        throw SystemError.missingLibrary(
            file: String(cString: description.pointee.file), package: String(cString: description.pointee.package))
    }
}
