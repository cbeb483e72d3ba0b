import DaybookModel
import DaybookSearch
import DaybookSystem
import DaybookTerminal
import DaybookViewModels

/// What the flags said. Parsing only fills this in, and looks at neither the journal nor the environment.
struct Options {
    enum TagForm {
        case name, filter
    }

    /// A way to print matches other than the usual list.
    enum Listing: String {
        case full, mentions, oneline, vimgrep
    }

    /// The page size that `-n all` stands for: more entries than a journal holds, yet safe to multiply.
    static let allOnOnePage: Int = Int(Int32.max)

    static let usualPageSize: Int = 10

    var journal: String?
    var wantsJSON: Bool = false
    var color: Console.ColorChoice = .auto

    /// Without its query.
    var request: SearchRequest = SearchRequest()
    var sort: SearchRequest.Sort?
    var pageSize: Int?
    var page: Int?
    var isAbout: Bool = false
    /// More than one is refused.
    var listings: [Listing] = []
    var wantsCount: Bool = false
    var wantsIDs: Bool = false
    var isInteractive: Bool = false

    var title: String?
    var body: String?
    var date: String?
    var tags: [String] = []
    var untags: [String] = []
    var isStarred: Bool?
    var assignments: [String] = []
    var isAppending: Bool = false
    var template: String?
    var attachedPaths: [String] = []
    var detachedNumbers: [Int] = []
    var fileNumber: Int?
    var leavesFiles: Bool = false
    /// The followed folder whose daily note takes the text.
    var folder: String?

    var format: String?
    var output: String?
    var isForced: Bool = false
    var isDryRun: Bool = false
    var isUndoing: Bool = false
    var isTrashing: Bool = false
    var timeZone: String?
    var dateOrder: DateOrder?
    var table: String?
    var titleField: String?
    var textField: String?
    var dateField: String?
    var encoding: String?
    var passphraseCommand: String?
    var rescuePath: String?

    /// Nil for tags with their counts.
    var tagForm: TagForm?
    var isRenaming: Bool = false
    var countedBy: String?

    var includesPrivate: Bool = false
    var startsAtMatch: Bool = false

    var isForAll: Bool = false
    var isForHistory: Bool = false
    var isConfirmed: Bool = false

    /// How a suggested command must begin to reach the same journal.
    var program: String { "daybook" + (journal.map { " --journal " + Shell.quoted($0) } ?? "") }

    /// Those of the page that was asked for, or of the first.
    var ranksOfPage: Range<Int> { ResultWindow(size: pageSize ?? Self.usualPageSize, page: page ?? 1).ranks }

    /// For output that gives every match unless a page is asked for. Nil means all.
    var chosenRanks: Range<Int>? {
        pageSize == Self.allOnOnePage || (pageSize == nil && page == nil) ? nil : ranksOfPage
    }

    var changesAField: Bool {
        title != nil || body != nil || date != nil || isStarred != nil || !tags.isEmpty || !untags.isEmpty
            || !assignments.isEmpty || !attachedPaths.isEmpty || !detachedNumbers.isEmpty
    }
}
