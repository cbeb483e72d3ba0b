import DaybookModel
import DaybookSystem

/// Why an entry was not found, written or changed.
package enum EntryError: Fact, Equatable {
    case blank
    case untouchedTemplate
    case templateIsNotText(path: String)
    case wouldBeBlank(id: Int)
    case purgedMeanwhile(id: Int)
    case oneTextForSeveral
    case renamingNeedsTwoTags
    case tagIsInText(String, id: Int)
    /// Neither an id, nor a date, nor "last", nor a note's name.
    case notAName(String)
    case noneOn(ClosedRange<Day>, isInTrash: Bool)
    case noLast(isInTrash: Bool)
    case several(name: String, ids: [Int])

    package var kind: ErrorKind { .badInput }
}
