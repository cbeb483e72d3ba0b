import DaybookModel
import DaybookText

/// How a followed folder's files are read, as `folders add` was told.
package struct FolderOptions: Equatable, Sendable {
    /// That of its files without a byte-order mark. Nil stands for UTF-8.
    package var encoding: String?
    package var dateOrder: DateOrder?
    /// The name of the zone of times that name none.
    package var timeZone: String?
    /// The name of the format, for a single file.
    package var format: String?
    /// Every note gets them.
    package var tags: [String] = []

    package init(encoding: String? = nil) {
        self.encoding = encoding
    }

    init(stored text: String) {
        let object = text.withBytes(JSONObject.init(stored:))
        encoding = object["encoding"]?.string
        dateOrder = object["date_order"]?.string.flatMap(DateOrder.init(rawValue:))
        timeZone = object["timezone"]?.string
        format = object["format"]?.string
        tags = object["tags"]?.array?.compactMap(\.string) ?? []
    }

    package var json: JSONObject {
        var object = JSONObject()
        object["encoding"] = encoding.map(JSON.string)
        object["date_order"] = dateOrder.map { .string($0.rawValue) }
        object["timezone"] = timeZone.map(JSON.string)
        object["format"] = format.map(JSON.string)
        object["tags"] = tags.isEmpty ? nil : .strings(tags)
        return object
    }

    var stored: String { json.text }

    /// What is not given again stays. Tags only add up, since one of them may keep the notes private.
    package func updated(with given: FolderOptions) -> FolderOptions {
        var options = given
        options.encoding = given.encoding ?? encoding
        options.dateOrder = given.dateOrder ?? dateOrder
        options.timeZone = given.timeZone ?? timeZone
        options.format = given.format ?? format
        options.tags = (tags + given.tags).asTags
        return options
    }
}
