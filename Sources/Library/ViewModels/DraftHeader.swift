import DaybookText

/// Parts a draft's header from its body. No word is dropped: a line that is not a field goes to the body, wherever it
/// stands.
enum DraftHeader {
    typealias Field = (name: String, value: String)
    private typealias Line = ArraySlice<UInt8>

    static let fieldNames: [String] = ["title", "date", "tags", "starred"]

    private static let fence: Line = Array("---".utf8)[...]
    private static let newline: UInt8 = 0x0A
    /// The header is looked for in this many lines.
    private static let mostLines: Int = 2000

    /// In bytes.
    private static let longestName: Int = 40

    /// `known` are the names of the entry's own fields. Any other field must be named by one word.
    static func split(_ bytes: [UInt8], known: [String]) -> (header: [Field], body: [UInt8]) {
        let lines = withFencesRepaired(
            bytes.split(separator: newline, maxSplits: mostLines, omittingEmptySubsequences: false), known: known)
        let fences = lines.indices.dropLast().filter { isFence(lines[$0]) }
        guard fences.count >= 2 else { return ([], bytes) }
        var header: [Field] = []
        var strays = withoutBlankEnds(lines[..<fences[0]])
        var straysInHeader: [Line] = []
        for line in lines[fences[0] + 1..<fences[1]] {
            if let field = field(in: line), !header.contains(where: { $0.name == field.name }) {
                header.append(field)
            } else if let field = otherField(in: line, known: known) {
                header.append(field)
            } else {
                straysInHeader.append(line)
            }
        }
        // Further down, two rules around a line with a colon are likelier text.
        let isHeader = fences[0] == 0 ? !header.isEmpty : header.contains { fieldNames.contains($0.name) }
        guard isHeader else { return ([], bytes) }
        strays += withoutBlankEnds(straysInHeader[...])
        let body = Array(lines[(fences[1] + 1)...].joined(separator: [newline]))
        // A body that is still empty must not leave a blank line after the strays.
        let isEmpty = !strays.isEmpty && body == [newline]
        return (header, strays.flatMap { Array($0) + [newline] } + (isEmpty ? [] : body))
    }

    /// Whoever types as soon as the editor opens may type on a line of dashes, or delete it. The fields still show
    /// where the header is.
    private static func withFencesRepaired(_ lines: [Line], known: [String]) -> [Line] {
        guard let own = ownFields(in: lines) else { return lines }
        let others = lines[own.upperBound...].prefix { line in
            otherField(in: line, known: known).map { known.contains($0.name) } ?? false
        }
        let fields = own.lowerBound..<others.endIndex
        var before = Array(lines[..<fields.lowerBound])
        var after = Array(lines[fields.upperBound...])
        switch before.count(where: isFence) {
        case 0:
            if let damaged = before.firstIndex(where: isFenceOrDamagedFence) {
                removeDashes(at: damaged, from: &before)
            }
            before.append(fence)
        case 1: break
        // A whole header stands above, so these fields are part of the body.
        default: return lines
        }
        let closing = after.firstIndex(where: isFenceOrDamagedFence)
        if closing.map({ isFence(after[$0]) }) != true {
            if let closing { removeDashes(at: closing, from: &after) }
            after.insert(fence, at: 0)
        }
        return before + Array(lines[fields]) + after + (after.count == 1 ? [[]] : [])
    }

    /// The first run of fields that only Daybook would have written together.
    private static func ownFields(in lines: [Line]) -> Range<Int>? {
        var names: [String] = []
        for (index, line) in (lines + [[]]).enumerated() {
            if let field = field(in: line), !names.contains(field.name) {
                names.append(field.name)
            } else if names.contains("date") && names.contains("starred") {
                return index - names.count..<index
            } else {
                names = []
            }
        }
        return nil
    }

    private static func field(in line: Line) -> Field? {
        let parts = line.split(separator: UInt8(ascii: ":"), maxSplits: 1, omittingEmptySubsequences: false)
        guard parts.count == 2, !line.contains(newline) else { return nil }
        let name = String(utf8: parts[0]).trimmed.lowercased()
        return fieldNames.contains(name) ? (name, String(utf8: parts[1]).trimmed) : nil
    }

    /// A field of the metadata, as in "mood: 7". Without the space it is a time or an address.
    private static func otherField(in line: Line, known: [String]) -> Field? {
        guard let colon = line.firstIndex(of: UInt8(ascii: ":")), !line.contains(newline) else { return nil }
        let name = String(utf8: line[..<colon])
        let value = line[(colon + 1)...]
        let isWord =
            name.utf8.count <= longestName && name.first?.isLetter == true
            && name.allSatisfy { $0.isLetter || $0.isNumber || "_-".contains($0) }
        guard known.contains(name) || (isWord && value.first ?? 0 <= 0x20), !fieldNames.contains(name.lowercased())
        else { return nil }
        return (name, String(utf8: value).trimmed)
    }

    private static func isFence(_ line: Line) -> Bool { line.count < 8 && String(utf8: line).trimmed == "---" }

    private static func isFenceOrDamagedFence(_ line: Line) -> Bool {
        let isOnlyDashes = !line.isEmpty && line.allSatisfy(fence.contains)
        return isFence(line) || isOnlyDashes || line.starts(with: fence) || line.suffix(fence.count) == fence
    }

    private static func removeDashes(at index: Int, from lines: inout [Line]) {
        let line = lines[index]
        if line.allSatisfy(fence.contains) {
            lines.remove(at: index)
        } else {
            lines[index] = line.starts(with: fence) ? line.dropFirst(fence.count) : line.dropLast(fence.count)
        }
    }

    private static func withoutBlankEnds(_ lines: ArraySlice<Line>) -> [Line] {
        let rest = lines.drop(while: \.isEmpty)
        return Array(rest.dropLast(rest.reversed().prefix(while: \.isEmpty).count))
    }
}
