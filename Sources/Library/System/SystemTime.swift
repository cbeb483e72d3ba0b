/// The computer's clock.
package enum SystemTime {
    /// Since 1970. A file that is changed now is given no later time.
    package static var nanoseconds: Int { Platform.nanosecondsSince1970 }

    /// Seconds since 1970.
    package static func now() -> Int { nanoseconds / 1_000_000_000 }
}
