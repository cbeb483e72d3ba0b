/// A light stemmer for a language that Snowball lacks. It goes through a few lists, and from each takes off or
/// rewrites the longest ending that fits. The lists are for words without accents, and "ek>k" rewrites.
struct EndingStemmer {
    private struct Rule {
        let ending: Term
        let replacement: Term
    }

    /// In letters.
    private let shortestStem: Int
    private let steps: [[Rule]]

    init?(_ language: Language) {
        guard let lists = Self.lists(for: language.code) else { return nil }
        shortestStem = language.script == .arabic ? 2 : 3
        steps = lists.map { list in
            list.utf8.split(separator: 0x20).map { rule in
                let sides = rule.split(separator: UInt8(ascii: ">"))
                return Rule(ending: Array(sides[0]), replacement: sides.count > 1 ? Array(sides[1]) : [])
            }
        }
    }

    func stem(_ word: Term) -> Term {
        var stem = word
        for rules in steps {
            var longest: Rule?
            for rule in rules where rule.ending.last == stem.last && rule.ending.count > longest?.ending.count ?? 0 {
                if fits(rule, stem) { longest = rule }
            }
            if let longest { stem = stem.dropLast(longest.ending.count) + longest.replacement }
        }
        return stem
    }

    private func fits(_ rule: Rule, _ word: Term) -> Bool {
        word.suffix(rule.ending.count).elementsEqual(rule.ending)
            && word.letterCount - rule.ending.letterCount + rule.replacement.letterCount >= shortestStem
    }

    /// First the endings of case and person, then what makes a verb's tenses, then the consonants and vowels that an
    /// ending changes. A noun that only seems to have one of the second kind loses it in all its forms alike.
    private static func lists(for code: String) -> [String]? {
        switch code {
        case "pl":
            [
                """
                a e i o u y ia ie io iu em iem om iom ami iami ach iach owi iowi owie ego iego emu iemu ej iej ym im \
                ymi imi ych ich ismy ysmy iscie cie>t cia>t ciu>t ci>t ciem>t ciach>t ciami>t dzie>d rze>r dze>g
                """,
                "ac ec ic yc al el il yl alam ilam ylam elam owac owal owalam uj ujesz ujem am em asz isz ysz esz aj ow",
                "c>k ek>k ec>k iec>k rz>r dz>d ien>n",
            ]
        case "cs":
            [
                "a e i o u y ou em am im ym um ami emi imi ymi ach ech ich ych ovi ove eho iho emu imu",
                "at et it al el il ovat oval uj ujem ujes am em im aj ej ov",
                "c>k z>h ek>k ec>k en>n",
            ]
        case "sk":
            [
                """
                a e i o u y ia ie iu ou om am iam im ym mi ami iami imi ymi ach iach och ich ych ov ovi ovia ej eho \
                ieho emu iemu
                """,
                "at et it iet al el il ovat oval uj ujem ujes am em im om aj ov",
                "c>k ok>k ek>k ec>k en>n",
            ]
        case "uk":
            [
                """
                а я и і ї у ю е є о ь й ою ею єю ом ем єм ам ям ами ями ах ях ів ей ові еві ий ій ого ього ому ьому им \
                ім их іх ими іми ої ьої ся ись ася ося ися
                """,
                """
                ат ят ит іт ав яв ив ал ял ил іл уват ував увал юват ював ювал ую ує юю ює уют юют уєм юєм аю ає ают аєм \
                ов ом ем ам у ю а і
                """,
                "ц>к з>г ок>к ец>к ен>н їв>єв іл>ол іт>от ік>ок іч>оч ір>ор",
            ]
        case "bg":
            [
                "ът ят та то те ия ият ата ята ото ето ите", "а я е и о ове еве ах ях их ахме ихме аха иха ам ям",
                "ц>к з>г",
            ]
        // Persian's yeh and kaf have become Arabic's by now.
        case "fa": ["ها هاي هايي هايم هايت هايش هايمان هايتان هايشان ان يان گان>ه ات ترين"]
        default: nil
        }
    }
}
