import DaybookModel
import DaybookText

extension Entry {
    /// Takes in another as its last paragraph, with its tags, star and files. Nothing that was written is changed.
    mutating func append(_ other: Entry, setting fields: [FieldSetting]) {
        let takesTitle = title.isBlank || title == other.title
        if title.isBlank { title = other.title }
        let paragraph = [takesTitle ? "" : other.title, other.body].filter { !$0.isBlank }.joined(separator: "\n")
        if !paragraph.isEmpty { body += missingLineEnds + paragraph }
        tags = Tags.distinct(tags + other.tags)
        isStarred = isStarred || other.isStarred
        metadata.apply(fields)
        attach(other.files)
    }

    /// What the body lacks of ending in a blank line.
    private var missingLineEnds: String {
        let present = body.suffix(2).reversed().prefix(while: \.isNewline).count
        return body.isEmpty ? "" : String(repeating: "\n", count: 2 - present)
    }
}
