import DaybookText

/// Tells a text's encoding from its bytes.
enum Encoding {
    private static let marks: [(bytes: [UInt8], encoding: String)] = [
        ([0xEF, 0xBB, 0xBF], "UTF-8"), ([0xFF, 0xFE, 0, 0], "UTF-32LE"), ([0, 0, 0xFE, 0xFF], "UTF-32BE"),
        ([0xFF, 0xFE], "UTF-16LE"), ([0xFE, 0xFF], "UTF-16BE"),
    ]

    /// ICU names the standard, but files come from Windows, whose encodings add characters to it.
    private static let windowsForms: [String: String] = [
        "ISO-8859-1": "windows-1252", "ISO-8859-2": "windows-1250", "ISO-8859-7": "windows-1253",
        "ISO-8859-8": "windows-1255", "ISO-8859-8-I": "windows-1255", "ISO-8859-9": "windows-1254",
        "EUC-KR": "windows-949",
    ]

    /// Quotes, dashes, the ellipsis and the no-break space in Windows-1252.
    private static let punctuation: Set<UInt8> = [0x84, 0x85, 0x91, 0x92, 0x93, 0x94, 0x96, 0x97, 0xA0, 0xAB, 0xBB]

    /// From a byte-order mark, or from the zeros that ASCII has in UTF-16.
    static func evident(in head: [UInt8]) -> (encoding: String, markLength: Int)? {
        if let mark = marks.first(where: { head.starts(with: $0.bytes) }) { return (mark.encoding, mark.bytes.count) }
        switch head.prefix(8).map({ $0 == 0 }) {
        case [false, true, false, true, false, true, false, true]: return ("UTF-16LE", 0)
        case [true, false, true, false, true, false, true, false]: return ("UTF-16BE", 0)
        default: return nil
        }
    }

    static func isBinary(_ head: [UInt8]) -> Bool {
        let start = head.prefix(512)
        let controls = start.count { $0 < 0x20 && !(0x09...0x0D).contains($0) && $0 != 0x1B }
        return evident(in: head) == nil && controls > 2 && controls * 25 > start.count
    }

    /// For text that is not UTF-8. Nil if there is too little of it to tell.
    static func guess(_ bytes: [UInt8]) -> String? {
        let words = bytes.split { $0 < 0x80 && !$0.isASCIILetter }.filter { $0.contains { $0 >= 0x80 } }
        let foreign = words.reduce(0) { $0 + $1.count { $0 >= 0x80 } }
        // Latin scripts put an accent here and there; in other scripts whole words are beyond ASCII.
        let longRuns = bytes.split { $0 < 0x80 }.filter { $0.count { !punctuation.contains($0) } > 2 }
        let inRuns = longRuns.reduce(0) { $0 + $1.count }
        let isLatin = inRuns * 4 <= foreign
        let guess = Converter.detect(isLatin ? bytes : Array(words.joined(separator: [0x20])))
        // ICU judges by language, and on a few letters it often errs.
        let name = guess.flatMap {
            $0.confidence > 15 && foreign >= 20 ? windowsForms[$0.encoding] ?? $0.encoding : nil
        }
        let latinNames = ["windows-1250", "windows-1252", "windows-1254"]
        guard isLatin else { return name.flatMap { latinNames.contains($0) || $0.opens(with: "UTF") ? nil : $0 } }
        guard let name, (latinNames + ["Shift_JIS", "Big5"]).contains(name) else {
            return "windows-1252"
        }
        return name
    }
}
