extension String {
    /// In Unicode's form NFC, so that the same letters are the same bytes on whatever keyboard they were typed.
    package func precomposed() throws -> String {
        guard utf8.contains(where: { $0 >= 0x80 }) else { return self }
        try ICU.library.require()
        return ICU.normalized(self, to: .composed)
    }
}
