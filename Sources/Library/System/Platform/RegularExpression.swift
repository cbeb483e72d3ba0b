import Glibc

/// One of POSIX's extended regular expressions, which ignores the case of ASCII letters.
package final class RegularExpression {
    /// Owned here.
    private let compiled: UnsafeMutablePointer<regex_t>

    /// Nil if the pattern is not valid.
    package init?(_ pattern: String) {
        let storage = UnsafeMutablePointer<regex_t>.allocate(capacity: 1)
        guard regcomp(storage, pattern, REG_EXTENDED | REG_ICASE | REG_NOSUB) == 0 else {
            storage.deallocate()
            return nil
        }
        compiled = storage
    }

    deinit {
        regfree(compiled)
        compiled.deallocate()
    }

    package func isFound(in text: String) -> Bool { regexec(compiled, text, 0, nil, 0) == 0 }
}
