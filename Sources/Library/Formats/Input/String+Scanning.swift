import DaybookSystem
import DaybookText

// These work on bytes. To `Character`, CR LF is one thing, and so is a comma with an accent after it.
extension StringProtocol {
    func opens(with prefix: String) -> Bool { utf8.starts(with: prefix.utf8) }
    var isNumber: Bool { !isEmpty && utf8.allSatisfy(\.isASCIIDigit) }
}

extension String {
    func closes(with suffix: String) -> Bool { utf8.suffix(suffix.utf8.count).elementsEqual(suffix.utf8) }
    func has(_ part: String) -> Bool { !offsets(of: part, limit: 1).isEmpty }
    func has(anyOf parts: [String]) -> Bool { parts.contains(where: has) }
    func dropping(bytes count: Int) -> String { slice(bytes: Swift.min(count, utf8.count)..<utf8.count) }

    /// The text before and after the first `separator`.
    func cut(at separator: String) -> (before: String, after: String)? {
        offsets(of: separator, limit: 1).first.map {
            (slice(bytes: 0..<$0), dropping(bytes: $0 + separator.utf8.count))
        }
    }

    /// Empty parts included.
    func parts(between separator: String) -> [String] {
        let ends = offsets(of: separator, limit: .max)
        guard !ends.isEmpty else { return [self] }
        return zip([0] + ends.map { $0 + separator.utf8.count }, ends + [utf8.count]).map { slice(bytes: $0..<$1) }
    }

    func swapping(_ old: String, for new: String) -> String { parts(between: old).joined(separator: new) }

    var withUnixLineEnds: String {
        withBytes { bytes in
            guard bytes.firstIndex(of: 0x0D, from: 0) != nil else { return self }
            var kept: [UInt8] = []
            var previous: UInt8 = 0
            for byte in bytes {
                if byte != 0x0A || previous != 0x0D { kept.append(byte == 0x0D ? 0x0A : byte) }
                previous = byte
            }
            return String(utf8: kept)
        }
    }

    /// Without blank lines before it or white space after it. The first line keeps its indent.
    var withoutBlankEdges: String {
        let kept = withBytes { bytes -> Range<Int> in
            func isInk(_ byte: UInt8) -> Bool { byte != 0x20 && byte != 0x09 && byte != 0x0A }
            guard let first = bytes.firstIndex(where: isInk), let last = bytes.lastIndex(where: isInk) else {
                return 0..<0
            }
            return (bytes[..<first].lastIndex(of: 0x0A) ?? -1) + 1..<last + 1
        }
        return slice(bytes: kept)
    }

    /// In quotes and cut short, for a message.
    package var quoted: String {
        let start = unicodeScalars.prefix(40).map { $0.properties.generalCategory == .control ? " " : $0 }
        return "\"" + String(UnicodeScalarView(start)) + (unicodeScalars.dropFirst(40).isEmpty ? "\"" : "…\"")
    }

    /// Where `part` occurs, without overlaps.
    private func offsets(of part: String, limit: Int) -> [Int] {
        guard let first = part.utf8.first else { return [] }
        return withBytes { bytes in
            var found: [Int] = []
            var start = 0
            while found.count < limit, let offset = bytes.firstIndex(of: first, from: start) {
                let isMatch = bytes[offset...].starts(with: part.utf8)
                if isMatch { found.append(offset) }
                start = offset + (isMatch ? part.utf8.count : 1)
            }
            return found
        }
    }
}

extension String {
    /// Trimmed. Nil if nothing is left.
    var nonBlank: String? { isBlank ? nil : trimmed }
}
