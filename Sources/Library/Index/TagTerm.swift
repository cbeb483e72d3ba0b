import DaybookModel
import DaybookText

/// The term under which a whole tag is indexed, so that a tag filter is one more list of postings.
package enum TagTerm {
    package static func term(for tag: String) -> Term {
        [UInt8(ascii: "#")] + Tags.key(tag).utf8.prefix(250).map { max($0, 0x20) }
    }

    static func isOne(_ term: Term) -> Bool { term.first == UInt8(ascii: "#") }
}
