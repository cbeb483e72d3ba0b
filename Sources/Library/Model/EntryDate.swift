/// When an entry was written: an instant with the writer's offset, or a day alone.
package struct EntryDate: Hashable, Sendable {
    /// Seconds since 1970. A day alone counts from its midnight in UTC.
    package let instant: Int
    /// Seconds east of UTC; nil for a day alone.
    package let offset: Int?

    package init(day: Day) {
        instant = day.number * 86_400
        offset = nil
    }

    package init(instant: Int, offset: Int) {
        self.instant = instant
        self.offset = offset
    }

    package init(instant: Int, in zone: Zone) {
        self.init(instant: instant, offset: zone.offset(at: instant))
    }

    /// A time as the clocks in `zone` showed it.
    package init(day: Day, secondOfDay: Int, in zone: Zone) {
        let wallClock = day.number * 86_400 + secondOfDay
        let offset = zone.offset(atWallClock: wallClock)
        self.init(instant: wallClock - offset, offset: offset)
    }

    /// What the writer's clock showed, in seconds since 1970.
    package var wallClock: Int { instant + (offset ?? 0) }
    /// The writer's own day.
    package var day: Day { Day(containing: wallClock) }
    package var secondOfDay: Int? { offset == nil ? nil : wallClock - day.number * 86_400 }
    /// Whether it lies in the years 1 to 9999, as a stored date must.
    package var isInCalendar: Bool {
        min(day, Day(containing: instant)) >= .earliest && max(day, Day(containing: instant)) <= .latest
    }

    package var instantIfInCalendar: Int? { isInCalendar ? instant : nil }

    /// "08:05".
    package var time: String? { secondOfDay.map { String(filling: "##:##", with: [$0 / 3600, $0 / 60 % 60]) } }

    /// "2024-03-02T08:00:00+09:00", or "2024-03-02" for a day alone.
    package var iso: String {
        guard let offset else { return day.iso }
        let pattern: StaticString = offset < 0 ? "####-##-##T##:##:##-##:##" : "####-##-##T##:##:##+##:##"
        return String(filling: pattern, with: numbers + [offset / 3600, offset / 60 % 60])
    }

    /// "2024-03-01T23:05:10Z", the form of `modified`.
    package static func utcText(_ instant: Int) -> String {
        String(filling: "####-##-##T##:##:##Z", with: EntryDate(instant: instant, offset: 0).numbers)
    }

    private var numbers: [Int] {
        let ((year, month, day), second) = (day.parts, secondOfDay ?? 0)
        return [year, month, day, second / 3600, second / 60 % 60, second % 60]
    }
}
