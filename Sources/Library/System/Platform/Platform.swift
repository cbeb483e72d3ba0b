import Glibc

/// The calls to the operating system for files, processes and threads. What POSIX lacks is in `Shims/Linux`.
enum Platform {
    /// Turns the C convention of -1 and `errno` into an error, and tries again after an interruption.
    @discardableResult
    static func checked<Number: SignedInteger>(_ call: () -> Number) throws(ErrorNumber) -> Number {
        while true {
            let result = call()
            if result >= 0 { return result }
            if errno != EINTR { throw ErrorNumber(errno) }
        }
    }
}

extension ErrorNumber {
    package var text: String { String(cString: strerror(code)) }

    package var reason: Reason {
        switch code {
        case ENOENT, ENOTDIR: .notFound
        case EEXIST: .exists
        case EACCES, EPERM, EROFS: .notPermitted
        case ENOSPC, EDQUOT, EFBIG: .noRoom
        case EISDIR: .isFolder
        case EPIPE: .closedPipe
        default: .other
        }
    }
}
