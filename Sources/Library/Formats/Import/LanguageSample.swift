import DaybookText

/// Tells from their commonest words which languages a source's entries are in.
///
/// Only languages in the Latin script are told apart. The others' word forms are searched without a setting.
struct LanguageSample {
    private static let commonWords: KeyValuePairs<String, String> = [
        "en": "the and was with that this have were they from not but",
        "de": "und ich nicht das ein eine mit auf ist sich auch dem",
        "fr": "les est une dans pour avec pas qui je nous mais sur",
        "es": "los las una con pero muy y fue hoy su yo estaba",
        "it": "che non sono della di ho è anche oggi gli nel più",
        "pt": "não uma com foi muito mais hoje ao na os em eu",
        "nl": "het een ik niet van naar ook maar zijn op voor heb",
        "sv": "och jag inte att är på för till ett hade också från",
        "da": "og jeg ikke på af meget nogle efter blev havde mig noget",
        "no": "og jeg ikke på av mye noen etter ble hadde meg noe",
        "fi": "ja oli että mutta olen kun niin ovat myös tänään minä hän",
        "tr": "bir ve bu için çok ile ama daha gibi bugün sonra kadar",
        "hu": "és az hogy nem egy volt meg már csak még nagyon vagy",
        "ro": "și în cu nu pe este fost să că pentru foarte şi",
        "id": "yang dan tidak saya dengan ini itu untuk dari aku sudah akan",
        "ca": "els amb però molt és les vaig avui això també més als",
    ]
    private static let languagesByWord: [Substring: [String]] = commonWords.reduce(into: [:]) { result, language in
        for word in language.value.split(separator: " ") { result[word, default: []].append(language.key) }
    }
    private static let bytesOfEach: Int = 600
    /// After so many entries only one in so many is looked at, which keeps the cost small.
    private static let denseCount: Int = 100
    private static let fewestCommonWords: Int = 3

    private var seen: Int = 0
    private var entriesByLanguage: [String: Int] = [:]

    mutating func add(_ text: String) {
        seen += 1
        guard seen <= Self.denseCount || seen % Self.denseCount == 0 else { return }
        var hits: [String: Int] = [:]
        for word in text.utf8.prefix(Self.bytesOfEach).split(whereSeparator: { $0 < 0x41 }) {
            for code in Self.languagesByWord[Substring(word)] ?? [] { hits[code, default: 0] += 1 }
        }
        guard let best = hits.max(by: { ($0.value, $1.key) < ($1.value, $0.key) }), best.value >= Self.fewestCommonWords
        else { return }
        entriesByLanguage[best.key, default: 0] += seen <= Self.denseCount ? 1 : Self.denseCount
    }

    /// Names the commonest language that is not among `known`, if a fifth of the entries are in it.
    func remarks(beyond known: [Language]) -> [ImportRemark] {
        let codes = known.map(\.code)
        let others = entriesByLanguage.filter { !codes.contains($0.key) && $0.value * 5 >= seen }
        guard let commonest = others.max(by: { ($0.value, $1.key) < ($1.value, $0.key) }) else { return [] }
        let chosen = known.filter { !Language.implied.contains($0) }
        return [.otherLanguage(code: commonest.key, known: chosen.map(\.code))]
    }
}
