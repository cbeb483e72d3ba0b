import DaybookModel
import DaybookViewModels

extension EntryError: Worded {
    var message: Message {
        switch self {
        case .blank:
            return Message(
                "The entry is blank, so nothing was saved.",
                next: "Give it some text: daybook add \"Walked to the pier.\"")
        case .untouchedTemplate:
            return Message("The template is untouched, so nothing was saved.", next: "Write in it to make an entry.")
        case .templateIsNotText(let path):
            return Message("The template \(path) is not text.", next: "Name a plain text or Markdown file.")
        case .purgedMeanwhile(let id):
            return Message(
                "Entry \(id) was purged while the editor was open, and its draft was erased with it.",
                next: "To write a new entry, run: daybook add")
        case .wouldBeBlank(let id):
            return Message(
                "That would leave the entry blank, so it was not changed.",
                next: "To remove it, run: daybook delete \(id)")
        case .oneTextForSeveral:
            return Message(
                "Text is edited one entry at a time, so nothing was changed.",
                next: "Name one entry. Several can take --tag, --untag, --star, --unstar, --set and --date.")
        case .renamingNeedsTwoTags:
            return Message("Renaming takes the old tag and the new one.", next: "Usage: daybook tags --rename OLD NEW")
        case .tagIsInText(let tag, let id):
            return Message(
                "The tag \"\(tag)\" is written in the entry's text, and goes only when that text goes.",
                next: "Remove its # or @ there: daybook edit \(id)")
        case .notAName(let word):
            return Message(
                "\"\(word)\" is not a number, a date, \"last\" or a note's name.",
                next: "Search results show each entry's ID on the left. A date is written as 2024-03-05 or yesterday.")
        case .noneOn(let days, let isInTrash):
            let first = days.lowerBound
            let last = days.upperBound
            let when = first == last ? "for \(first.longName)" : "from \(first.shortName) to \(last.shortName)"
            return isInTrash
                ? Message("The trash has no entry \(when).", next: "To see what is in it, run: daybook trash")
                : Message(
                    "There is no entry \(when).", next: "To see those before it, run: daybook list date:..\(last.iso)")
        case .noLast(let isInTrash):
            return isInTrash
                ? Message("The trash is empty.", next: "Nothing was changed.")
                : Message("The journal is empty.", next: "Write its first entry with: daybook add")
        case .several(let name, let candidates):
            return Message(
                "\"\(name)\" has \(candidates.count.counting("entry", "entries")), so nothing was done.",
                next: "Name the one you mean by its ID: \(candidates.listed)")
        }
    }
}
