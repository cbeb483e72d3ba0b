import DaybookModel
import DaybookText

/// The terms under which a field is indexed, so that no filter has to read metadata:
/// `=place` says that an entry has one, `=place=lisbon` that it has that word, `=mood<7.0` that it is that number,
/// and `=due@19783` that it is the day of that number.
package struct FieldTerm {
    static let sign: UInt8 = UInt8(ascii: "=")
    /// In bytes. With the longest word, a term's length must still fit in one.
    private static let longestName: Int = 100

    package let name: Term

    package init(name: String) {
        self.name = [Self.sign] + Field.key(name).utf8.prefix(Self.longestName)
    }

    package var wordPrefix: Term { name + [Self.sign] }
    package var numberPrefix: Term { name + [UInt8(ascii: "<")] }
    package var dayPrefix: Term { name + [UInt8(ascii: "@")] }

    package func word(_ term: Term) -> Term { wordPrefix + Folding.plain(term) }

    func number(_ value: Double) -> Term { numberPrefix + String(value).utf8 }

    func day(_ day: Day) -> Term { dayPrefix + String(day.number).utf8 }

    /// Two numbers with the sign between them, as in "3.5" and "10:30". As words, those are the same as "3-5".
    package static func figure(_ written: some Collection<UInt8>) -> Term { [sign] + written }

    /// Any term as a person would read it, which for a figure is without its sign.
    package static func text(of term: Term) -> String { String(utf8: term.drop { $0 == sign }) }

    /// The terms of all the fields, with each value's words side by side, so that they can be found as a phrase.
    static func terms(of fields: Fields, tokenizer: Tokenizer) -> [Term] {
        var terms: [Term] = []
        var named: Set<Term> = []
        for field in fields.all {
            let path = field.path.map(FieldTerm.init)
            guard let own = path.last else { continue }
            if field.value != "false" { terms += path.map(\.name).filter { named.insert($0).inserted } }
            // An attached file gives such fields, which only `has:` asks for.
            guard !field.value.isEmpty else { continue }
            if let quantity = field.quantity { terms.append(own.number(quantity)) }
            guard field.number == nil else { continue }
            if let day = field.day { terms.append(own.day(day)) }
            let words = tokenizer.tokens(in: field.value)
            // `weather:cloudy` finds what can be read anywhere under `weather`.
            for name in [own] + (field.isReadable && path.count > 1 ? [path[0]] : []) {
                terms += words.map { name.word($0.term) } + [name.wordPrefix]
            }
        }
        return terms
    }
}
