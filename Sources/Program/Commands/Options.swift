import DaybookModel
import DaybookSearch
import Terminal

/// What the flags said. Parsing only fills this in, and looks at neither the journal nor the environment.
struct Options {
    enum TagForm {
        case name, filter
    }

    var journal: String?
    var wantsJSON: Bool = false
    var color: Console.ColorChoice = .auto

    /// Without its query.
    var request: SearchRequest = SearchRequest()
    var sort: SearchRequest.Sort?
    var pageSize: Int?
    var page: Int?
    var wantsCount: Bool = false
    var wantsIDs: Bool = false
    var isInteractive: Bool = false

    var title: String?
    var body: String?
    var date: String?
    var tags: [String] = []
    var untags: [String] = []
    var isStarred: Bool?

    var format: String?
    var output: String?
    var isForced: Bool = false
    var isDryRun: Bool = false
    var timeZone: String?
    var dateOrder: DateOrder?
    var table: String?
    var titleField: String?
    var textField: String?
    var dateField: String?
    var encoding: String?

    /// Nil for tags with their counts.
    var tagForm: TagForm?

    var isForAll: Bool = false
    var isConfirmed: Bool = false

    var changesAField: Bool {
        title != nil || body != nil || date != nil || isStarred != nil || !tags.isEmpty || !untags.isEmpty
    }
}
