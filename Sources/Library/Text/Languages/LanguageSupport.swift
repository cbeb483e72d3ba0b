/// What searching can do for a language, whether or not it has a stemmer.
package struct LanguageSupport: Equatable, Sendable {
    package enum Ability: Sendable {
        /// By a Snowball stemmer.
        case wordForms
        /// By a list of endings.
        case commonEndings
        case irregularForms
        case compounds
        case digraphs
        /// "And", "the" and prepositions that are written onto a word.
        case prefixes
        case halfSpaces
        case anyRun
        case conjugation
        case kana
        case hanVariants
        case particles
        case dictionaryWords
        case tonePlacement
    }

    private static let names: String = """
        af Afrikaans,am Amharic,ar Arabic,az Azerbaijani,be Belarusian,bg Bulgarian,bn Bengali,bo Tibetan,br Breton,\
        bs Bosnian,ca Catalan,cs Czech,cy Welsh,da Danish,de German,el Greek,en English,eo Esperanto,es Spanish,\
        et Estonian,eu Basque,fa Persian,fi Finnish,fo Faroese,fr French,ga Irish,gd Scottish Gaelic,gl Galician,\
        gu Gujarati,he Hebrew,hi Hindi,hr Croatian,hu Hungarian,hy Armenian,id Indonesian,is Icelandic,it Italian,\
        ja Japanese,ka Georgian,kk Kazakh,km Khmer,kn Kannada,ko Korean,ku Kurdish,la Latin,lb Luxembourgish,lo Lao,\
        lt Lithuanian,lv Latvian,mk Macedonian,ml Malayalam,mn Mongolian,mr Marathi,ms Malay,mt Maltese,my Burmese,\
        nb Norwegian Bokmål,ne Nepali,nl Dutch,nn Norwegian Nynorsk,no Norwegian,pa Punjabi,pl Polish,pt Portuguese,\
        ro Romanian,ru Russian,si Sinhala,sk Slovak,sl Slovene,sq Albanian,sr Serbian,sv Swedish,sw Swahili,ta Tamil,\
        te Telugu,th Thai,tl Tagalog,tr Turkish,uk Ukrainian,ur Urdu,uz Uzbek,vi Vietnamese,yi Yiddish,zh Chinese,\
        zu Zulu
        """

    package let code: String

    package init(code: String) {
        self.code = code
    }

    /// In English, or the code if it is unknown.
    package var name: String {
        let line = Self.names.split(separator: ",").first { $0.hasPrefix(code + " ") }
        return line.map { String($0.dropFirst(code.count + 1)) } ?? code
    }

    /// Empty where words are found only as they are written, or by their start.
    package var abilities: [Ability] {
        var abilities: [Ability] = []
        if let language = Language(code: code) {
            abilities.append(EndingStemmer(language) == nil ? .wordForms : .commonEndings)
            if language.makesCompounds { abilities.append(.compounds) }
        }
        return abilities + particular
    }

    private var particular: [Ability] {
        switch code {
        case "en": [.irregularForms]
        case "de", "da", "no", "nb", "nn", "sv": [.digraphs]
        case "ar", "he": [.prefixes]
        case "fa": [.halfSpaces]
        case "ja": [.anyRun, .conjugation, .kana]
        case "zh": [.anyRun, .hanVariants]
        case "ko": [.anyRun, .particles]
        case "th", "lo", "km", "my": [.dictionaryWords]
        case "vi": [.tonePlacement]
        default: []
        }
    }
}
