import DaybookText

/// The fields that Dataview and Logseq read in a text: "mood:: 7" as a line, and "[mood:: 7]" or "(mood:: 7)" in one.
package enum InlineFields {
    private static let sign: [UInt8] = Array("::".utf8)
    /// In bytes, with the marks of a list before it.
    private static let longestName: Int = 100
    private static let longestValueInBrackets: Int = 1000
    /// An entry has its title and tags apart from its fields. Only "private" among such tags counts, since it hides a
    /// note from an assistant in whichever app's way it is written.
    private static let tagNames: [String] = ["tags", "tag"]
    private static var privateField: Field {
        Field(path: ["private"], value: "true", isReadable: false, isInText: true)
    }

    /// In order. Code has none.
    package static func all(in text: UnsafeBufferPointer<UInt8>) -> [Field] {
        var fields: [Field] = hasPrivateLinkTag(text) ? [privateField] : []
        var code = CodeSpans()
        var next = 0
        for _ in 0..<Limits.inlineTags {
            guard let found = text.firstIndex(of: sign, from: next) else { break }
            next = found + sign.count
            guard let (name, value) = field(withSignAt: found, in: text) else { continue }
            guard !code.contain(found, in: text) else { continue }
            if tagNames.contains(name.lowercased()) {
                if listsPrivate(value) { fields.append(privateField) }
                continue
            }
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
        guard name.contains(where: \.isLetter), name.lowercased() != "title", !value.isEmpty,
            !isQualifiedName || tagNames.contains(name.lowercased())
        else { return nil }
        return (name, value)
    }

    private static func listsPrivate(_ tags: String) -> Bool {
        tags.lowercased().split { " ,#[]\"".contains($0) }.contains { $0 == "private" || $0.hasPrefix("private/") }
    }

    /// Logseq writes a tag as "#[[private]]" too.
    private static func hasPrivateLinkTag(_ text: UnsafeBufferPointer<UInt8>) -> Bool {
        let opening = Array("[[".utf8)
        var next = 0
        while let found = text.firstIndex(of: opening, from: next) {
            next = found + opening.count
            guard found > 0, text[found - 1] == UInt8(ascii: "#") else { continue }
            let start = String(utf8: text[next...].prefix("private/".utf8.count)).lowercased()
            if start == "private]" || start == "private/" { return true }
        }
        return false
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
