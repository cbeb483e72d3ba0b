import DaybookSystem
import DaybookText
import Glibc

/// A time zone: the offset from UTC at each instant.
package enum Zone: Equatable, Sendable {
    /// Seconds east of UTC.
    case fixed(Int)
    /// An IANA name that ICU knows.
    case named(String)
    /// The C library's idea of local time.
    case system

    package static let utc: Zone = .fixed(0)

    /// Reads "Asia/Tokyo", "UTC" or "+09:00".
    package init?(name: String) {
        if let offset = DateReader.offset(from: name) {
            self = .fixed(offset)
        } else if ICU.offset(ofZone: name, at: 0) != nil {
            self = .named(name)
        } else {
            return nil
        }
    }

    /// The user's zone. The C library takes a name it has no file for as UTC, so ICU answers for those.
    package init(environment: [String: String]) {
        guard let name = environment["TZ"], name.utf8.contains(UInt8(ascii: "/")),
            !FileSystem.mayExist("/usr/share/zoneinfo/" + name), let known = Zone(name: name)
        else {
            self = .system
            return
        }
        self = known
    }

    /// Seconds east of UTC, in whole minutes, as ISO 8601 can write it.
    package func offset(at instant: Int) -> Int {
        switch self {
        case .fixed(let offset):
            return offset
        case .named(let name):
            return (ICU.offset(ofZone: name, at: instant) ?? 0) / 60 * 60
        case .system:
            var instant = instant
            var local = tm()
            return localtime_r(&instant, &local) == nil ? 0 : local.tm_gmtoff / 60 * 60
        }
    }

    /// The offset in force when the clocks here showed `wallClock`, in seconds since 1970.
    package func offset(atWallClock wallClock: Int) -> Int {
        offset(at: wallClock - offset(at: wallClock - offset(at: wallClock)))
    }
}

/// The present, and where the user is.
package struct Clock: Sendable {
    package let zone: Zone
    /// Seconds since 1970.
    package let now: @Sendable () -> Int

    package init(zone: Zone, now: @escaping @Sendable () -> Int = { time(nil) }) {
        self.zone = zone
        self.now = now
    }

    package var date: EntryDate { EntryDate(instant: now(), in: zone) }
    package var today: Day { date.day }
}
