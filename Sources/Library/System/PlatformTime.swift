import Glibc

/// The computer's clock.
package enum SystemTime {
    /// Seconds since 1970.
    package static func now() -> Int { time(nil) }
}
