import DaybookModel

/// An entry as it now stands, and what saving did to it.
package struct SavedEntry: Equatable {
    package let entry: Entry
    package let outcome: EntryViewModel.Outcome
    /// The note that the text was written to, if it went to one.
    package let notePath: String?

    package init(_ entry: Entry, _ outcome: EntryViewModel.Outcome, notePath: String? = nil) {
        self.notePath = notePath
        self.entry = entry
        self.outcome = outcome
    }
}
