extension Entry {
    /// It keeps an entry from an assistant.
    package static let privateTag: String = "private"

    /// Such as "private:: true" in the text, or "private: true" in front matter.
    package var hasPrivateField: Bool { Fields(of: self).all.contains(where: \.marksPrivate) }

    /// The tags that keep another entry as hidden as this one, whatever its text is.
    package var tagsThatHide: [String] { allTags + (hasPrivateField ? [Self.privateTag] : []) }
}
