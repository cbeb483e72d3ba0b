import DaybookModel

extension Entry {
    var tagsNotInText: [String] {
        let inText = Set(tagsInText.map(Tags.key))
        return tags.filter { !inText.contains(Tags.key($0)) }
    }
}
