import DaybookText

/// Daylio keeps a note's line breaks, lists and emphasis as a little HTML. Other angle brackets are the writer's.
enum DaylioNote {
    private static let blocks: [String] = ["p", "div", "ul", "ol"]
    private static let spans: [String] = ["b", "i", "u", "s", "em", "strong", "strike"]
    private static let signs: KeyValuePairs<String, String> = [
        "<br>": "\n", "<br/>": "\n", "<br />": "\n", "<li>": "\n- ", "</li>": "", "&nbsp;": " ", "&lt;": "<",
        "&gt;": ">", "&quot;": "\"", "&#39;": "'", "&amp;": "&",
    ]

    static func plainText(_ note: String) -> String {
        var text = note
        for name in blocks + spans {
            text = text.swapping("<\(name)>", for: "").swapping("</\(name)>", for: blocks.contains(name) ? "\n" : "")
        }
        return signs.reduce(text) { $0.swapping($1.key, for: $1.value) }.trimmed
    }
}
