import DaybookText

/// Tells what an app keeps for itself from what a person would read, by a field's name and by the look of its value.
enum Bookkeeping {
    /// In any part of a name, as in `weatherServiceName`.
    private static let anywhere: [Substring] = "service provider device camera lens timezone tz os mime".split(
        separator: " ")
    /// As a name's last part, as in `photo_id`.
    private static let atTheEnd: [Substring] = """
        id ids uid uuid guid identifier md5 sha sha1 sha256 hash checksum etag token code url urls uri href path paths \
        file files filename filepath filetype mimetype lat lon lng latitude longitude altitude coordinates coords \
        geohash zone version icon layout template permalink slug cssclass cssclasses application app properties \
        encoding format locale
        """.split(separator: " ")
    private static let parts: [String: Bool] = Dictionary(
        anywhere.map { (String($0), true) } + atTheEnd.map { (String($0), false) }, uniquingKeysWith: { $0 || $1 })
    private static let fileEndings: Set<Substring> = Set(
        """
        jpg jpeg png gif heic heif webp tif tiff bmp svg mp4 mov m4v avi webm 3gp m4a mp3 wav aac ogg opus flac amr pdf \
        md txt html json xml csv zip doc docx gpx
        """.split(separator: " "))
    /// Hardly a word has this many characters with a digit among them.
    private static let shortestID: Int = 16

    static func names(_ key: String) -> Bool {
        let words = words(in: key)
        guard let last = words.last else { return false }
        let lastTwo = words.suffix(2).joined()
        return parts[last] != nil || parts[lastTwo] != nil || words.contains { parts[$0] == true }
            || words.prefix(2).joined() == "timezone"
    }

    static func isProse(_ value: String) -> Bool {
        let bytes = value.utf8
        guard bytes.contains(where: { $0.isASCIILetter || $0 >= 0x80 }), !isFileName(value) else { return false }
        guard bytes.allSatisfy({ $0 > 0x20 && $0 < 0x80 }) else { return true }
        let isID = bytes.count >= shortestID && bytes.contains(where: \.isASCIIDigit)
        let isAddress = zip(bytes, bytes.dropFirst()).contains { $0 == UInt8(ascii: ":") && $1 == UInt8(ascii: "/") }
        return !isID && !isAddress && value != "true" && value != "false"
    }

    private static func isFileName(_ value: String) -> Bool {
        guard let dot = value.utf8.suffix(5).lastIndex(of: UInt8(ascii: ".")) else { return false }
        return fileEndings.contains(Substring(String(utf8: value.utf8[dot...].dropFirst()).lowercased()))
    }

    /// In lower case, parted at signs and capitals: "creationOSName" is creation, os, name.
    private static func words(in key: String) -> [String] {
        let bytes = Array(key.utf8)
        let isCapital = { (index: Int) in bytes.indices.contains(index) && (0x41...0x5A).contains(bytes[index]) }
        let isSmall = { (index: Int) in bytes.indices.contains(index) && (0x61...0x7A).contains(bytes[index]) }
        var spaced: [UInt8] = []
        for (index, byte) in bytes.enumerated() {
            if isCapital(index) && (isSmall(index - 1) || isSmall(index + 1)) { spaced.append(0x20) }
            spaced.append(byte.isASCIILetter ? byte | 0x20 : byte.isASCIIDigit || byte >= 0x80 ? byte : 0x20)
        }
        return spaced.split(separator: 0x20).map { String(utf8: $0) }
    }
}
