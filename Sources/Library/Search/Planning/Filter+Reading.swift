import DaybookModel
import DaybookQuery

extension Filter {
    /// As a query would have it, with nothing left to guess.
    var reading: String {
        switch self {
        case .tag(let tag): "tag:\"\(tag.name)\(tag.reach == .prefix ? "*" : "")\""
        case .starred: "is:starred"
        case .undated: "is:undated"
        case .path(let text): "path:\"\(text)\""
        case .links(let target): "links:\"\(target.text)\""
        case .conflict: "is:conflict"
        case .trashed: "is:trashed"
        case .history: "is:history"
        case .days(let days): "date:\(Day(number: days.lowerBound).iso)..\(Day(number: days.upperBound - 1).iso)"
        case .namedDay(let day): "date:" + Day(number: day).iso
        case .dayOfYear(let month, let day): "on:\(month.padded(to: 2))-\(day.padded(to: 2))"
        case .during(let time): "\(time.isRecurring ? "on" : "date"):\"\(time.label)\""
        case .contains(let text): "contains \"\(text)\""
        case .field(let field): field.reading
        case .folder(let name): "in:\"\(name)\""
        case .like(let id): "like:\(id)"
        }
    }
}

extension FieldFilter {
    fileprivate var reading: String {
        switch test {
        case .exists: "has:" + name
        case .words(let words): "field \(name):\"\(words.text)\""
        case .range(let typed): "field \(name):\(typed)"
        }
    }
}
