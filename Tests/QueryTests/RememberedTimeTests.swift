import DaybookModel
import DaybookQuery
import DaybookText
import Support
import Testing

extension ParsedQuery {
    init(_ text: String, languages: [String] = ["en", "de", "fr", "es"], clock: Clock = .fixed) throws {
        try self.init(
            parsing: text, clock: clock, languages: languages.compactMap(Language.init(code:)) + Language.implied)
    }

    /// "subject | label", with "?" for a time that may be words, and "first" or "last".
    var reading: String {
        var subjectText = subject?.shape ?? ""
        if case .all(let parts)? = subject { subjectText = parts.map(\.shape).joined(separator: " ") }
        let label = time.map { $0.label + ($0.mayBeWords ? "?" : "") }
        return [subjectText, label, occurrence?.rawValue].compactMap { $0 }.joined(separator: " | ")
    }
}

/// It is Friday, 15 March 2024, at noon.
@Suite struct RememberedTimeTests {
    @Test(arguments: [
        ("kayak 2019", "kayak | 2019?"), ("kayak in March 2021", "kayak | March 2021"),
        ("kayak Feb 2020", "kayak | February 2020"), ("kayak 2021-03", "kayak | March 2021"),
        ("kayak around christmas", "kayak | around Christmas, any year"),
        ("kayak one spring", "kayak | spring, any year?"),
        ("kayak two summers ago", "kayak | summer 2022"),
        ("kayak last march", "kayak | March 2023"), ("kayak on saturday", "kayak | a Saturday"),
        ("kayak a few days ago", "kayak | 9 Mar 2024 to 13 Mar 2024"),
        ("kayak 3 weeks ago", "kayak | 20 Feb 2024 to 26 Feb 2024"),
        ("kayak at the end of November", "kayak | late November, any year"),
        ("kayak on Tuesday of last week", "kayak | Tuesday, 5 March 2024"),
        ("kayak two years ago in March", "kayak | March 2022"), ("kayak in the 1990s", "kayak | the 1990s"),
        ("kayak between March and May 2020", "kayak | March 2020 to May 2020"),
        ("the Sunday before Christmas 2022 carols", "carols | Sunday, 18 December 2022"),
        ("in 2019 we skied at Easter", "we skied | Easter 2019"), ("kayak since 2020", "kayak | since 2020"),
        ("kayak a year ago today", "kayak | Wednesday, 15 March 2023"), ("last summer's trip", "trip | summer 2023"),
        ("kayak the last week of June 2021", "kayak | 24 Jun 2021 to 30 Jun 2021"),
        ("kayak last year #sea -rain", "kayak tag=sea not(rain) | 2023"), ("may tea", "tea | May, any year?"),
        ("Kajak Ende Maerz letzten Jahres", "Kajak | late March 2023"),
        ("Kajak im Spätsommer 2019", "Kajak | late summer 2019"),
        ("Kajak vor zwei Tagen", "Kajak | Wednesday, 13 March 2024"),
        ("Kajak kurz nach Ostern", "Kajak | just after Easter, any year"),
        ("plage l'été dernier", "plage | summer 2023"), ("neige fin fevrier 2021", "neige | late February 2021"),
        ("j'ai été malade il y a deux jours", "j'ai été malade | Wednesday, 13 March 2024"),
        ("playa el verano del año pasado", "playa | summer 2023"),
        ("boda a principios de mayo de 2019", "boda | early May 2019"),
        ("去年の夏の花火", "花火 | summer 2023"), ("先週の水曜映画", "映画 | Wednesday, 6 March 2024"),
        ("令和3年の春頃に引っ越した日", "引っ越した | around spring 2021"), ("上周三吃火锅", "吃火锅 | Wednesday, 6 March 2024"),
        ("三年前春节回老家", "回老家 | Lunar New Year 2021"), ("二〇一九年十二月滑雪", "滑雪 | December 2019"),
        ("この前の日曜日の散歩", "散歩 | Sunday, 10 March 2024"), ("boda el pasado mes de junio", "boda | June 2023"),
        ("boda el dos de mayo de 2019", "boda | Thursday, 2 May 2019"), ("Kino am Freitagabend", "Kino | a Friday"),
        ("storm, I think it was in 2019", "storm, | around 2019"), ("rave in the late 1990s", "rave | the late 1990s"),
        ("kayak a year or two ago", "kayak | 15 Mar 2022 to 15 Mar 2023"),
        ("kayak twenty-five years ago in May", "kayak | May 1999"),
        ("작년 여름에 바다", "바다 | summer 2023"), ("море прошлым летом", "море | summer 2023"),
    ])
    func readsTheTime(text: String, reading: String) throws {
        #expect(try ParsedQuery(text).reading == reading)
    }

    @Test(arguments: [
        ("it", "treno 3 giorni fa", "treno | Tuesday, 12 March 2024"),
        ("it", "mare l'estate scorsa", "mare | summer 2023"),
        ("cs", "vlak před 3 dny", "vlak | Tuesday, 12 March 2024"), ("fi", "juna viime vuonna", "juna | 2023"),
        ("nl", "trein in maart 2020", "trein | March 2020"),
    ])
    func readsOtherLanguagesOnlyIfTheJournalHasThem(code: String, text: String, reading: String) throws {
        #expect(try ParsedQuery(text, languages: [code]).reading == reading)
        #expect(try ParsedQuery(text, languages: []).reading != reading)
    }

    @Test(arguments: [
        ("when did I last swim?", "swim? | last"), ("when did I last fall", "fall | last"),
        ("the first time I tried oysters", "tried oysters | first"), ("when did Anna first walk", "Anna walk | first"),
        ("when did I miss the last train", "miss the last train"),
        ("find the entry about the time we got lost", "got lost"),
        ("what did I write about Anna last summer", "Anna | summer 2023"),
        ("what did I do last summer", " | summer 2023"),
        ("the day in March 2020 when we moved", "moved | March 2020"),
        ("wann habe ich zuletzt Schach gespielt", "Schach gespielt | last"),
        ("was habe ich über Anna geschrieben", "Anna"), ("le jour où j'ai perdu mes clés", "perdu mes clés"),
        ("quand est-ce que j'ai vu Marie pour la dernière fois ?", "vu Marie | last"),
        ("¿cuándo fue la primera vez que comí paella", "comí paella | first"),
        ("most recent haircut", "haircut | last"), ("最後に花火を見た日", "花火を見た | last"), ("一番最近の散歩", "散歩 | last"),
        ("初めて京都に行ったのはいつ", "京都に行った | first"), ("我上次游泳是什么时候", "游泳 | last"),
    ])
    func readsTheFraming(text: String, reading: String) throws {
        #expect(try ParsedQuery(text).reading == reading)
    }

    @Test(arguments: [
        "ferry fog", "sat in the sun", "lunch with April", "the march on parliament", "spring rolls", "a bad fall",
        "ran 2000 m", "room 1408", "LH-2019", "the last week of term", "our last night in Paris", "first aid course",
        "better than last time", "the time machine", "find keys", "plans for 2031", "coffee Jan", "kayak \"2019\"",
        "kayak -2019", "2019 OR 2020", "title:march", "mar*", "5 March 2021", "the first time", "j'ai été malade",
        "cena con Julio", "秋葉原で買い物", "目前年轻人", "誕生日", "in my 20s", "skated for the first time in 7 years",
        "first time since the move", "dad's fall", "June's birthday", "two days back home",
        "sept enfants",
    ])
    func leavesOrdinaryWordsAlone(text: String) throws {
        let parsed = try ParsedQuery(text)
        #expect(parsed.time == nil && parsed.unframed == parsed.typed)
    }

    @Test func keepsEveryReading() throws {
        let parsed = try ParsedQuery("the day I read 1984")
        #expect(
            [parsed.typed, parsed.unframed, parsed.subject].map { $0?.shape } == [
                "all(the day I read 1984)", "all(read 1984)", "read",
            ])
        #expect(try ParsedQuery("Swim, Last March.").time?.text == "Last March")
    }

    @Test func aBareYearOutsideTheJournalIsAWord() throws {
        var names = JournalNames()
        names.hasEntriesNear = { $0.upperBound.year > 2000 }
        let parsed = try ParsedQuery(parsing: "read 1984 in March", clock: .fixed, languages: [], names: names)
        #expect(parsed.reading == "read 1984 | March, any year")
    }

    @Test(arguments: [
        ("at christmas", "2019-12-25", 0), ("at christmas", "2020-01-02", 7), ("on a Monday", "1999-01-02", 2),
        ("in winter 2019", "2019-01-10", 0), ("in winter 2019", "2019-12-10", 0), ("in winter 2019", "2019-03-10", 10),
        ("on 29 February", "2022-02-28", 730), ("in 2019", "2018-12-01", 31),
    ])
    func distanceIsToTheNearestOccurrence(text: String, day: String, distance: Int) throws {
        let day = try #require(DateReader.date(from: day)).day
        #expect(try ParsedQuery(text).time?.distance(from: day) == distance)
    }

    @Test(arguments: [
        ("Easter Sunday 2019", "2019-04-21"), ("Easter Sunday 2008", "2008-03-23"),
        ("Easter Sunday 1981", "1981-04-19"),
        ("Thanksgiving 2018", "2018-11-22"), ("2023年春节", "2023-01-22"), ("2015年春节", "2015-02-19"),
        ("2020年春节", "2020-01-25"), ("2020年中秋节", "2020-10-01"), ("2023年端午节", "2023-06-22"),
    ])
    func movingFeastsFallOnTheirDays(text: String, day: String) throws {
        #expect(try TypedDates(clock: .fixed).entryDate(text).iso == day)
    }

    @Test(arguments: [("Australia/Brisbane", 12), ("America/Sao_Paulo", 12), ("Europe/Berlin", 6), ("UTC", 6)])
    func seasonsFollowTheHemisphere(zone: String, firstMonth: Int) throws {
        let clock = Clock(zone: try #require(Zone(name: zone)), now: Clock.fixed.now)
        #expect(try ParsedQuery("last summer", clock: clock).time?.days.lowerBound.parts.month == firstMonth)
    }

    @Test func noTypingTraps() throws {
        var random = Seeded(5)
        let pieces = [
            "last ", "the ", "of ", "in ", "may ", "2019 ", "9999 ", "999999 ", "0 ", "31 ", "weeks ", "years ", "ago ",
            "-",
            "before ", "since ", "to ", "easter ", "sunday ", "early ", "first ", "when did i ", "'", "vor ", "年", "前",
            "三",
            "の", "é", "\u{301}", "/",
        ]
        for _ in 0..<500 {
            let text = random.text(from: pieces, most: 7)
            guard let time = try ParsedQuery(text, languages: ["de"]).time else { continue }
            #expect(time.distance(from: time.days.lowerBound) == 0 && !time.label.isEmpty, "\(text)")
        }
    }
}
