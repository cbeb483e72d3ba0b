import Foundation
import Support
import Testing

struct OverviewTests {
    @Test func tagsAreCountedInAnyCase() throws {
        let daybook = try Binary.with("#Sea", "#sea #fog")
        #expect(try daybook.run("tags").lines == ["2  sea", "1  fog"])
        #expect(try daybook.run("tags", "--names").lines == ["sea", "fog"])
    }

    @Test(arguments: ["sea", "night walk", "a(b)", "the \"Anna\"", "k:v", "mum's", "東京"])
    func aTagsFilterFindsIt(tag: String) throws {
        let daybook = try Binary.with("untagged")
        try daybook.run("add", "x", "--tag", tag)
        #expect(try daybook.ids(#require(daybook.run("tags", "--filters").lines.first)) == [2])
    }

    @Test func statsCountsEverythingOrTheMatches() throws {
        let daybook = try Binary.with("rain again", "rain", "sun")
        let all = try daybook.object("stats")
        #expect(["entries", "words", "longest_streak", "current_streak"].map { all[$0] as? Int } == [3, 4, 3, 0])
        #expect(try daybook.run("stats").output.contains("weeks to 3 Jan 2020"))
        let rain = try daybook.run("stats", "rain").output
        #expect(rain.contains("2 of 3") && rain.contains("2020  █···········  2 ■"))
    }

    @Test func onTodaySaysHowLongAgo() throws {
        var daybook = try Binary()
        // A zone in which it is about noon, so that the day cannot end during the test.
        let hour = Int(Date().timeIntervalSince1970) / 3600 % 24
        daybook.environment["TZ"] = "Etc/GMT" + (hour < 12 ? "" : "+") + String(hour - 12)
        try daybook.run("add", "then", "--date", "4 years ago")
        try daybook.run("add", "not then", "--date", "yesterday")
        #expect(try daybook.run("list", "on:today").output.contains("(4 years ago)"))
        #expect(try daybook.object("on:today").results.map { $0["years_ago"] as? Int } == [4])
    }
}
