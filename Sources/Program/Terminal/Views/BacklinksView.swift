import DaybookModel
import DaybookSearch

extension Backlinks {
    /// What stands at the end of an entry.
    package func lines(layout: Layout) -> [StyledText] {
        guard !ids.isEmpty else { return [] }
        let heading = StyledText("Linked from " + ids.count.counting("entry", "entries"), .faint)
        let rest = ids.count - entries.count
        let more = StyledText("and \(rest.grouped) more: search for links:\(target)", .faint)
        let rows = entries.map { $0.summary(width: layout.width.map { $0 - 2 }) } + (rest > 0 ? [more] : [])
        return ["", heading] + rows.map { "  " + $0 }
    }

    /// What they add to an entry's object.
    package func adding(to object: JSONObject) -> JSONObject {
        var extended = object
        extended["linked_from"] = ids.isEmpty ? nil : .array(ids.map(JSON.integer))
        return extended
    }
}
