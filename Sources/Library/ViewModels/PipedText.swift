import DaybookModel
import DaybookStore
import DaybookSystem
import DaybookText

/// Text that came down a pipe, and may exist nowhere else.
package struct PipedText {
    package let text: String
    /// Whether some bytes were not UTF-8, and were read as Latin-1.
    package let wasRepaired: Bool

    package init(reading file: File) throws {
        guard let bytes = try file.readAll(limit: Limits.entryBytes) else { throw LimitError.entrySize }
        text = String(lenient: bytes)
        wasRepaired = text.utf8.count != bytes.count
    }

    /// If `save` fails for any reason, the text becomes a draft, which needs neither the journal nor any library.
    /// `save` tells when it has opened the journal, since an open one can encrypt the draft.
    package func keptOnFailure<Result>(
        besideJournalAt path: String, save: (_ didOpen: (Journal) -> Void) throws -> Result
    ) throws -> Result {
        var drafts: Drafts?
        do {
            return try save { drafts = $0.drafts }
        } catch {
            guard !text.isBlank,
                let draft = try? (drafts ?? Drafts(besideJournalAt: path)).create(for: nil, text: text + "\n")
            else { throw error }
            throw DraftKept(draft, after: error)
        }
    }
}
