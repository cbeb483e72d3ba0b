import Foundation
import Support
import Testing

/// `stats --by` a field of numbers.
struct NumberTests {
    @Test func numbersAreOrderedAndSummedUp() throws {
        let daybook = try Binary.with("kg:: 100", "kg:: 9.5 kg", "kg:: 100", "kg:: unknown")
        try daybook.run("add", "Lighter.", "--set", "kg=-1.5", "--date", "2020-03-01")
        let stats = try daybook.object("stats", "--by", "kg")
        #expect(
            (stats["by"] as? [[String: Any]])?.map { $0["value"] as? String } == ["-1.5", "9.5 kg", "100", "unknown"])
        let numbers = try #require(stats["numbers"] as? [String: Any])
        #expect(["mean", "min", "max", "sum"].map { numbers[$0] as? Double } == [52, -1.5, 100, 208])
        #expect((numbers["months"] as? [[String: Any]])?.map { $0["month"] as? String } == ["2020-01", "2020-03"])
        let lines = try daybook.run("stats", "--by", "kg").lines
        #expect(lines.contains("Mar 2020   -1.5 ■") && lines.contains { $0.hasPrefix("Jan 2020  69.83 ■■") })
    }

    @Test func aLongTimeGetsARowForEachYear() throws {
        let daybook = try Binary()
        let rows = (1...20).map { "\(2020 + $0 / 13)-\(($0 - 1) % 12 + 1)-15,Day,\($0)\n" }
        try daybook.run("import", daybook.scratch.write("a.csv", "date,text,mood\n" + rows.joined()))
        #expect(try daybook.run("stats", "--by", "mood").lines.contains("2021  ▅▆▆▇▇▇██····  16.5"))
    }

    @Test func wordsAndYearsAreOnlyCounted() throws {
        let daybook = try Binary.with("place:: 3 Mill Lane", "place:: Porto", "place:: Porto")
        for key in ["place", "year"] { #expect(try daybook.object("stats", "--by", key)["numbers"] == nil) }
    }
}
