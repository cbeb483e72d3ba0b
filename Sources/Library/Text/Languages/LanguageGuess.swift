/// Guesses which languages some entries are in, from the little words in a sample of them.
package struct LanguageGuess {
    /// Words that are common in one language and rare in the others here.
    private static let telltales: KeyValuePairs<String, String> = [
        "en": "the and with that have this from were",
        "de": "und nicht ich mit das ist auf für sich eine auch über",
        "fr": "les est une dans pour avec nous pas était sur très",
        "es": "los las pero muy fue hoy después también y",
        "it": "che della sono anche molto oggi gli perché è",
        "pt": "não uma com muito foi hoje também depois em",
        "ca": "amb però molt avui els això també",
        "nl": "het een niet ik naar zijn voor maar ook",
        "sv": "och att inte jag för är också till",
        "da": "af meget noget efter hvad nogle været blev",
        "no": "av mye noe etter hva noen vært ble",
        "fi": "oli että mutta olen tänään kanssa myös ovat",
        "hu": "és hogy egy az volt nagyon még már",
        "ro": "și şi că pentru foarte fost după în",
        "tr": "bir için çok bugün ile değil sonra",
        "id": "yang dengan tidak saya untuk ini itu",
        "pl": "się że jest było był bardzo oraz już",
        "cs": "jsem jsme že byl bylo jsou také ještě",
        "sk": "sme bol bolo ešte veľmi sú aj",
        "hr": "što nije smo bilo kao danas će",
        "lt": "ir buvo labai šiandien kad yra aš",
        "uk": "що це але було дуже сьогодні та від",
        "bg": "че това беше много днес ще съм",
        "fa": "است که این را برای بود امروز",
    ]
    /// How much of an entry is read, in bytes.
    private static let sampleSize: Int = 600
    /// All of the first so many entries are read, and ever fewer of the later ones.
    private static let entriesReadInFull: Int = 200
    private static let fewestTelltales: Int = 3
    /// A language must have this share of the entries that were recognised.
    private static let leastShare: Double = 0.1

    private let tokenizer: Tokenizer = Tokenizer()
    private let words: TermTable = TermTable()
    /// For each word's number, its languages' places in `telltales`.
    private var languagesOfWord: [[Int]] = []
    private var entriesInLanguage: [Int] = Array(repeating: 0, count: telltales.count)
    private var entries: Int = 0

    package init() {
        for (place, language) in Self.telltales.enumerated() {
            for word in language.value.split(separator: " ") {
                let number = String(word).withBytes(words.insert)
                if number == languagesOfWord.count { languagesOfWord.append([]) }
                languagesOfWord[number].append(place)
            }
        }
    }

    package mutating func add(_ text: String) {
        entries += 1
        let stride = 1 + entries / Self.entriesReadInFull
        guard entries.isMultiple(of: stride) else { return }
        var found: Set<Int> = []
        text.withBytes { text in
            tokenizer.scan(UnsafeBufferPointer(rebasing: text.prefix(Self.sampleSize))) { term, _, _ in
                if let number = words.number(of: term) { found.insert(number) }
            }
        }
        var votes = [Int](repeating: 0, count: Self.telltales.count)
        for place in found.flatMap({ languagesOfWord[$0] }) { votes[place] += 1 }
        guard let most = votes.max(), most >= Self.fewestTelltales, let winner = votes.firstIndex(of: most) else {
            return
        }
        entriesInLanguage[winner] += stride
    }

    /// Those that a fair share of the entries is in and that are not yet listed, the commonest first.
    package func languages(beyond listed: [Language]) -> [Language] {
        let least = max(1, Int(Double(entriesInLanguage.reduce(0, +)) * Self.leastShare))
        return entriesInLanguage.indices.filter { entriesInLanguage[$0] >= least }
            .sorted { entriesInLanguage[$0] > entriesInLanguage[$1] }
            .compactMap { Language(code: Self.telltales[$0].key) }.filter { !listed.contains($0) }
    }
}
