import DaybookModel
import DaybookText

/// Four years of a made-up life: a translator who moves to an island.
enum SampleEntries {
    /// Oldest first. They are built when asked for, so no other command pays for them.
    static var all: [Entry] { firstYear + secondYear + thirdYear + fourthYear }

    static func entry(
        _ date: String, _ title: String, tags: [String] = [], starred: Bool = false, metadata: JSONObject = [:],
        _ body: String
    ) -> Entry {
        Entry(
            date: date.withBytes(EntryDate.init(stored:)), title: title, body: body, tags: tags, isStarred: starred,
            metadata: metadata)
    }
}
