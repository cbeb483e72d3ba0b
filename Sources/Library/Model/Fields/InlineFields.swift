import DaybookText

/// The fields that Dataview and Logseq read in a text: "mood:: 7" as a line, and "[mood:: 7]" or "(mood:: 7)" in one.
package enum InlineFields {
    private static let sign: [UInt8] = Array("::".utf8)
    /// In bytes, with the marks of a list before it.
    private static let longestName: Int = 100
    private static let longestValueInBrackets: Int = 1000
    /// An entry has these apart from its fields.
    private static let reservedNames: [String] = ["title", "tags", "tag"]

    /// In order. Code has none.
    package static func all(in text: UnsafeBufferPointer<UInt8>) -> [Field] {
        var fields: [Field] = []
        var code: ArraySlice<Range<Int>>?
        var next = 0
        for _ in 0..<Limits.inlineTags {
            guard let found = text.firstIndex(of: sign, from: next) else { break }
            next = found + sign.count
            guard let (name, value) = field(withSignAt: found, in: text) else { continue }
            code = (code ?? CodeSpans.ranges(in: text)[...]).drop { $0.upperBound <= found }
            guard code?.first?.contains(found) != true else { continue }
            // Their words are found in the text, so they are not readable a second time.
            fields += items(of: value).map { Field(path: [name], value: $0, isReadable: false, isInText: true) }
        }
        return fields
    }

    private static func field(withSignAt place: Int, in text: UnsafeBufferPointer<UInt8>) -> (String, String)? {
        let nameLength = text[..<place].suffix(longestName).reversed().prefix(while: mayBeInName).count
        let before = text[..<(place - nameLength)]
        let after = text[(place + sign.count)...]
        let written: Slice<UnsafeBufferPointer<UInt8>>
        if before.last.map("[(".utf8.contains) == true {
            var depth = 0
            written = after.prefix(longestValueInBrackets).prefix { byte in
                depth += "[(".utf8.contains(byte) ? 1 : "])".utf8.contains(byte) ? -1 : 0
                return depth >= 0 && byte != 0x0A
            }
            guard depth < 0 else { return nil }
        } else {
            let lead = before.suffix(longestName).reversed().prefix { $0 != 0x0A }
            guard nameLength + lead.count < longestName, lead.allSatisfy(isMarkOfList) else { return nil }
            written = after.prefix { $0 != 0x0A }
        }
        let name = withoutEmphasis(text[place - nameLength..<place])
        // Bold may close after the sign, as in "**mood::** 7".
        let rest = written.starts(with: "** ".utf8) ? written.dropFirst(2) : written
        let value = String(utf8: rest).trimmed
        // "std::cout" is a name in a program.
        let isQualifiedName = rest.first?.isASCIILetter == true && !["true", "yes"].contains(value.lowercased())
        guard name.contains(where: \.isLetter), !reservedNames.contains(name.lowercased()), !value.isEmpty,
            !isQualifiedName
        else { return nil }
        return (name, value)
    }

    /// A value that is only links, as "[[Anna]], [[Ben]]", is a list of their targets.
    private static func items(of value: String) -> [String] {
        guard value.hasPrefix("[["), value.hasSuffix("]]") else { return [value] }
        let links = value.withBytes(Link.all)
        let linked = links.reduce(0) { $0 + $1.range.count + "[[]], ".utf8.count }
        return linked >= value.utf8.count ? links.map(\.target) : [value]
    }

    private static func mayBeInName(_ byte: UInt8) -> Bool {
        byte >= 0x80 || byte.isLetterOrDigit || " _-/*".utf8.contains(byte)
    }

    /// Of a list, a task or a quotation.
    private static func isMarkOfList(_ byte: UInt8) -> Bool { byte.isASCIIDigit || " \t>-*+.)[]xX".utf8.contains(byte) }

    private static func withoutEmphasis(_ name: Slice<UnsafeBufferPointer<UInt8>>) -> String {
        let isMark = { (byte: UInt8) in " _-*".utf8.contains(byte) }
        let rest = name.drop(while: isMark)
        return String(utf8: rest.dropLast(rest.reversed().prefix(while: isMark).count))
    }
}
