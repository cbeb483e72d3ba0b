import DaybookModel

/// An entry as it now stands, and what saving did to it.
package struct SavedEntry: Equatable {
    package let entry: Entry
    package let outcome: EntryViewModel.Outcome

    package init(_ entry: Entry, _ outcome: EntryViewModel.Outcome) {
        self.entry = entry
        self.outcome = outcome
    }
}
