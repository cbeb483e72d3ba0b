import DaybookModel
import DaybookStore
import DaybookViewModels
import Support

extension TestJournal {
    /// The newest entry has the highest id.
    convenience init(walks count: Int) throws {
        try self.init(entries: (1...count).map { Entry("Walk number \($0).", date: "\(1800 + $0)-01-01") })
    }

    func browser(room: Int = 5) -> BrowserViewModel {
        let model = BrowserViewModel(SearchViewModel(search: search))
        model.list.fit(rows: room)
        model.update()
        return model
    }
}

extension BrowserViewModel {
    var selectedID: Int? { list.selectedRow?.entry.id }
    var visibleIDs: [Int?] { list.visibleRanks.map { list.row(at: $0)?.entry.id } }

    func type(_ text: String) {
        query.insert(text)
        update()
    }

    func move(by distance: Int, scrolling: Bool = false) {
        moveSelection(by: distance, scrolling: scrolling)
        update()
    }
}
