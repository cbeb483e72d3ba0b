import DaybookSystem
import DaybookText

/// Words that say little about what is sought. They must still be present where all words must; they only weigh less.
/// Rarity alone misjudges them: "what" and "how" are common in questions and scarce in a journal.
enum CommonWords {
    static func contains(_ word: String, languages: [Language]) -> Bool {
        guard word.utf8.count <= 24 else { return false }
        let lists = languages.compactMap { list(for: $0.code) } + [unspaced]
        return word.lowercased().withBytes { needle in
            lists.contains { list in
                list.withBytes { words in
                    var start = 0
                    while start < words.count {
                        let end = words.firstIndex(of: 0x20, from: start) ?? words.count
                        if end - start == needle.count && words[start..<end].elementsEqual(needle) { return true }
                        start = end + 1
                    }
                    return false
                }
            }
        }
    }

    private static let unspaced: String = """
        の は が を に で と も へ や か から まで な た て し だ する した いる ある です ます この その どの どこ いつ なに 何 誰 \
        的 了 是 在 和 有 什么 哪 哪个 哪些 哪里 谁 多少 吗 为什么 如何 ที่ ของ และ ใน เป็น คือ อะไร ใด ใคร ไหน อย่างไร
        """

    private static func list(for code: String) -> String? {
        switch code {
        case "en":
            """
            a an the and or but if of at by for with about to from in on into as than so is are was were be been being \
            has have had do does did can could would should will it its this that these those there i we you he she they \
            my our your his her their what which who whom whose when where why how any some such not no
            """
        case "de":
            """
            der die das den dem des ein eine einen einem einer eines und oder in im an am auf aus bei beim mit von vom zu zum \
            zur für als ist sind war waren wird wurde wurden werden hat haben hatte es sich ich was wer wen wie wo wann \
            warum welche welcher welches welchen welchem
            """
        case "es":
            "el la los las un una de del a al en y o que se por para con es son fue qué quién cuál cuándo dónde cómo cuántos"
        case "fr":
            "le la les un une de du des à au aux en et ou que qui dans sur pour par avec est sont quel quelle où quand comment"
        case "it":
            "il lo la i gli le un una di del della a da in con su per e o che è sono chi cosa quale dove quando come"
        case "nl": "de het een en of van in op aan met voor te is zijn was dat die wat wie waar wanneer hoe welke"
        case "pt": "o a os as um uma de do da em no na e ou que se por para com é são foi quem qual quando onde como"
        case "ru":
            "и в во на с со к по о об из от за для у а не что кто как где когда какой какая какое какие каких каком сколько почему был была было были это"
        case "ar": "في من على إلى عن أن ما ماذا متى أين كيف كم لماذا هل هو هي التي الذي كان كانت"
        default: nil
        }
    }
}
