import DaybookModel
import DaybookText

/// The term under which a whole tag is indexed, so that a tag filter is one more list of postings.
package enum TagTerm {
    static let sign: UInt8 = UInt8(ascii: "#")

    package static func term(for tag: String) -> Term {
        [sign] + Tags.key(tag).utf8.prefix(250).map { max($0, 0x20) }
    }
}
