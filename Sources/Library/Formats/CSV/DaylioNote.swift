import DaybookText

/// Daylio keeps a note's line breaks, lists and emphasis as a little HTML. Other angle brackets are the writer's.
enum DaylioNote {
    private static let blocks: [String] = ["p", "div", "ul", "ol"]
    private static let spans: [String] = ["b", "i", "u", "s", "em", "strong", "strike"]
    private static let signs: KeyValuePairs<String, String> = [
        "<br>": "\n", "<br/>": "\n", "<br />": "\n", "<li>": "\n- ", "</li>": "", "&nbsp;": " ", "&lt;": "<",
        "&gt;": ">", "&quot;": "\"", "&#39;": "'", "&amp;": "&",
    ]

    /// The header that a row of Daylio's would have had. Nil for any other row.
    static func columns(ofHeadlessRow row: [String]) -> [String]? {
        let endings = [7: ["note"], 8: ["note_title", "note"], 9: ["scales", "note_title", "note"]]
        guard let ending = endings[row.count], row[0].isDate, row[3].has(":"), (row[0] + " " + row[3]).isDate,
            !row[2].contains(where: \.isNumber)
        else { return nil }
        return ["full_date", "date", "weekday", "time", "mood", "activities"] + ending
    }

    /// An entry from this file is known by its text, so what this gives must never change.
    static func plainText(_ note: String) -> String {
        var text = note
        for name in blocks + spans {
            text = text.swapping("<\(name)>", for: "").swapping("</\(name)>", for: blocks.contains(name) ? "\n" : "")
        }
        return signs.reduce(text) { $0.swapping($1.key, for: $1.value) }.trimmed
    }
}
