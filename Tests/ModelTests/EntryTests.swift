import DaybookModel
import DaybookSystem
import DaybookText
import Support
import Testing

@Suite struct EntryTests {
    @Test(arguments: [
        (
            "Lunch with @Anna. #night-walk, (#sea) #c++ #c# #travel/boat",
            ["Anna", "night-walk", "sea", "c++", "c#", "travel/boat"]
        ),
        ("# Heading\n## More\n#1 and bob@anna.org, https://a.org/b#part, [top](#top)", []),
        ("今日は#散歩 と #ครอบครัว", ["散歩", "ครอบครัว"]),
        ("＃旅行 と京都＃温泉，＃1 ＃", ["旅行", "温泉"]),
        ("#a\n```c\n#include <x>\n~~~\n @b\n```\n#c\n  ~~~\n@decorator\n  ~~~~\n#d", ["a", "c", "d"]),
        ("`x #a` #b `` ` @c `` ``` #d ``` `` #e", ["b", "e"]),
        ("don`t #a won`t\n` #b\n~~~~\n#c", ["a", "b", "c"]), ("```\n#open", []),
    ])
    func findsTagsInText(text: String, tags: [String]) {
        #expect(Tags.inline(in: text) == tags)
    }

    @Test func unmatchedBackticksTakeLinearTime() {
        let text = (1...1000).map { "x " + String(repeating: "`", count: $0) + " #a " }.joined()
        #expect(Tags.inline(in: text).count == 1000)
        #expect(Tags.key("＃旅行") == Tags.key("旅行"))
    }

    @Test func inlineTagsAreThoseOnlyInTheText() {
        let entry = Entry("#SEA #Ärger #ärger", title: "@home", tags: ["sea"])
        #expect(entry.inlineTags == ["home", "Ärger"])
        #expect(entry.allTags == ["sea", "home", "Ärger"])
    }

    @Test func anyTextSurvivesJSONAndSendsNoControlCodes() throws {
        var random = Seeded(5)
        for _ in 0..<2000 {
            let text = random.text(from: Seeded.awkward + ["\"", "\\", "\u{9B}", "\u{2028}", "eight by"], most: 10)
            let written = JSON.string(text).text
            #expect(try JSON(parsing: written).string?.hasSameBytes(as: text) == true)
            #expect(!written.unicodeScalars.contains { $0.properties.generalCategory == .control })
        }
    }

    @Test func jsonKeepsOrderAndDigits() throws {
        let text = #"{"z": 1.50, "a": [12345678901234567890, -1e-7, null, true]}"#
        #expect(try JSON(parsing: text).text == text)
        #expect(try JSON(parsing: #""\ud83d\ude00 \ud83d!""#) == .string("😀 \u{FFFD}!"))
    }

    @Test(arguments: [
        "", "{", "[1,]", "{\"a\" 1}", "01", "1.", "\"\\x\"", "\"\\u12", "nul", "{} {}",
        String(repeating: "[", count: 65),
    ])
    func brokenJSONIsRefused(text: String) {
        #expect(throws: (any Error).self) { try JSON(parsing: text) }
    }
}
