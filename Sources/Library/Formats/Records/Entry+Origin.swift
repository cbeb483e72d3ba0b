import DaybookModel

extension Entry {
    /// Reads "dated" or "origin", as Daybook's exports write them. False for any other member.
    mutating func takeOrigin(from member: JSONObject.Member) -> Bool {
        if member.key == "dated", let isDated = member.value.boolValue {
            origin.standInDate = isDated ? nil : date
            return true
        }
        guard member.key == "origin" else { return false }
        // In a table or in front matter it is JSON in a string.
        let object = member.value.object ?? member.value.string.flatMap { try? JSON(parsing: $0).object }
        guard let object, object["path"] != nil else { return member.value == .string("") }
        let standInDate = origin.standInDate
        origin = Origin(json: object)
        origin.standInDate = standInDate
        return true
    }
}
