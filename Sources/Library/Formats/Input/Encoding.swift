import DaybookText

/// Tells a text's encoding from its bytes.
enum Encoding {
    private static let marks: [(bytes: [UInt8], encoding: String)] = [
        ([0xEF, 0xBB, 0xBF], "UTF-8"), ([0xFF, 0xFE, 0, 0], "UTF-32LE"), ([0, 0, 0xFE, 0xFF], "UTF-32BE"),
        ([0xFF, 0xFE], "UTF-16LE"), ([0xFE, 0xFF], "UTF-16BE"),
    ]

    /// ICU names the standard, but files come from Windows, whose encodings add characters to it.
    private static let windowsForms: [String: String] = [
        "ISO-8859-1": "windows-1252",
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

    /// The encodings that switch between scripts by escape codes, and so pass for ASCII.
    static func escaped(in bytes: [UInt8]) -> String? {
        let openers = [("$B", "ISO-2022-JP"), ("$@", "ISO-2022-JP"), ("$)C", "ISO-2022-KR"), ("$)A", "ISO-2022-CN")]
        var start = 0
        while let escape = bytes.withUnsafeBufferPointer({ $0.firstIndex(of: 0x1B, or: 0x1B, from: start) }) {
            start = escape + 1
            if let found = openers.first(where: { bytes[start...].starts(with: $0.0.utf8) }) { return found.1 }
        }
        return nil
    }

    /// For the names in a zip file, which Windows writes in the code page of DOS.
    static func ofNames(_ names: [[UInt8]]) -> String {
        let bytes = Array(names.joined(separator: [0x20]))
        let foreign = bytes.filter { $0 >= 0x80 }
        let inRuns = bytes.split { $0 < 0x80 }.filter { $0.count > 2 }.reduce(0) { $0 + $1.count }
        let isCyrillic = foreign.allSatisfy { $0 < 0xB0 || (0xE0...0xF7).contains($0) }
        if inRuns * 2 > foreign.count && isCyrillic { return "IBM866" }
        // The common kana start with these bytes, and their second bytes may be ASCII.
        let looksJapanese = foreign.count { $0 == 0x82 || $0 == 0x83 } * 3 > foreign.count && foreign.count > 6
        guard inRuns * 2 > foreign.count || looksJapanese else { return "IBM437" }
        let candidates = [guess(bytes), looksJapanese ? "Shift_JIS" : "GBK", "Shift_JIS"].compactMap { $0 }
        return candidates.first { Converter(from: $0)?.convert(bytes, isLast: true) != nil } ?? "IBM437"
    }

    /// ICU names the standard whenever the bytes that only Windows uses are missing. Where the two put letters in
    /// different places, the text's own letters decide.
    private static func likeliestForm(of encoding: String, for bytes: [UInt8]) -> String {
        let used = Set(bytes)
        switch encoding {
        case "ISO-8859-2":
            // ą, ś, ž and others, where Windows has signs.
            let hasStandardLetters = !used.isDisjoint(with: [0xA1, 0xA6, 0xA9, 0xAE, 0xB1, 0xB5, 0xB6, 0xBC, 0xBE])
            // This byte is š in the standard, but beside Polish ł or ę it is Windows's ą.
            let hasCaron = used.contains(0xB9) && used.isDisjoint(with: [0xB3, 0xEA])
            return hasStandardLetters || hasCaron ? encoding : "windows-1250"
        case "ISO-8859-7":
            // Windows has Ά where the standard has the apostrophe, which starts no word.
            let hasWindowsAlpha = zip([0x20] + bytes, bytes).contains { $0 < 0x80 && $1 == 0xA2 }
            return hasWindowsAlpha && !used.contains(0xB6) ? "windows-1253" : encoding
        default:
            return windowsForms[encoding] ?? encoding
        }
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
            $0.confidence > 15 && foreign >= 20 ? likeliestForm(of: $0.encoding, for: bytes) : nil
        }
        let latinNames = ["ISO-8859-2", "windows-1250", "windows-1252", "windows-1254"]
        guard isLatin else { return name.flatMap { latinNames.contains($0) || $0.opens(with: "UTF") ? nil : $0 } }
        guard let name, (latinNames + ["Shift_JIS", "Big5"]).contains(name) else {
            return "windows-1252"
        }
        return name
    }
}
