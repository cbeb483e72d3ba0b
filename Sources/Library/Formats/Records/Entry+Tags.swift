import DaybookModel

extension [String] {
    /// As tags are stored: each once, without a leading sign.
    var asTags: [String] { Tags.distinct(map(Tags.cleaned)) }
}

extension Entry {
    var tagsNotInText: [String] {
        let inText = Set((Tags.inline(in: title) + Tags.inline(in: body)).map(Tags.key))
        return tags.filter { !inText.contains(Tags.key($0)) }
    }
}
