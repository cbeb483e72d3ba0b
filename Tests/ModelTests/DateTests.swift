import Host
import Model
import Support
import Testing
import Text

@Suite struct DateTests {
    let typed = TypedDates(clock: .fixed)

    @Test func daysRoundTripAcrossTheCalendar() {
        for number in stride(from: Day.earliest.number, through: Day.latest.number, by: 97) {
            let (year, month, day) = Day(number: number).parts
            #expect(Day(year: year, month: month, day: day)?.number == number)
        }
        #expect([Day.earliest.iso, Day.latest.iso] == ["0001-01-01", "9999-12-31"])
        #expect(Day(year: 1700, month: 2, day: 29) == nil)
        #expect(Day(year: 1666, month: 9, day: 2)?.longName == "Thursday, 2 September 1666")
    }

    @Test(arguments: [
        ("2024-03-02T08:00:00+09:00", "2024-03-02T08:00:00+09:00"), ("2024-03-02 8:05", "2024-03-02T08:05:00+00:00"),
        ("2024-03-02T23:00:00.250Z", "2024-03-02T23:00:00+00:00"), ("5 March 2024", "2024-03-05"),
        ("Mar 5th, 2024 12:40 am", "2024-03-05T00:40:00+00:00"), ("25.03.2024", "2024-03-25"),
        ("2024年3月5日", "2024-03-05"),
        ("today", "2024-03-15T12:00:00+00:00"), ("yesterday", "2024-03-14"),
        ("yesterday 21:30", "2024-03-14T21:30:00+00:00"),
        ("last friday", "2024-03-08"), ("Monday", "2024-03-11"), ("3 weeks ago", "2024-02-23"),
        ("a year ago", "2023-03-15"),
    ])
    func readsWhatPeopleType(text: String, iso: String) throws {
        #expect(try typed.entryDate(text).iso == iso)
    }

    @Test(arguments: [
        "", "soon", "2024-13-45", "2023-02-29", "03/04/2024", "2024-03-02T25:00", "99999999999999999999 days ago",
        "9000 years ago",
    ])
    func refusesTheRest(text: String) {
        #expect(throws: Problem.self) { try typed.entryDate(text) }
        #expect(throws: Problem.self) { try typed.period(text) }
    }

    @Test(arguments: [
        ("1666", "1666-01-01 1666-12-31"), ("2024-02", "2024-02-01 2024-02-29"),
        ("March 2021", "2021-03-01 2021-03-31"),
        ("last month", "2024-02-01 2024-02-29"), ("last week", "2024-03-04 2024-03-10"),
        ("today", "2024-03-15 2024-03-15"),
    ])
    func periodsAreWhole(text: String, ends: String) throws {
        let period = try typed.period(text)
        #expect("\(period.lowerBound.iso) \(period.upperBound.iso)" == ends)
    }

    @Test func aNamedZoneFollowsSummerTime() throws {
        let vienna = TypedDates(clock: Clock(zone: try #require(Zone(name: "Europe/Vienna"))))
        #expect(try ["2024-01-10 12:00", "2024-07-10 12:00"].map { try vienna.entryDate($0).offset } == [3600, 7200])
        #expect(Zone(name: "Europe/Nowhere") == nil)
    }

    @Test func aStoredDateReadsBackTheSame() {
        var random = Seeded(3)
        for _ in 0..<2000 {
            let date = EntryDate(
                instant: random.int(-20_000_000_000..<20_000_000_000), offset: random.int(-840..<841) * 60)
            #expect(date.iso.withBytes(EntryDate.init(stored:)) == date)
        }
    }

    @Test func noTypingTraps() {
        var random = Seeded(4)
        let pieces = [
            "2024", "03", "9", "99999999999999999999", "-", "/", ":", ".", " ", "T", "Z", "+", "pm", "last", "friday",
            "ago", "days", "mar", "年",
        ]
        for _ in 0..<5000 {
            let text = random.text(from: pieces, most: 9)
            if let date = try? typed.entryDate(text) { #expect(date.isInCalendar, "\(text)") }
            if let period = try? typed.period(text) { #expect(period.dayCount <= 366, "\(text)") }
        }
    }
}
