import DaybookMarkdown
import DaybookText

/// What a piece of text is for. Each output decides how that looks.
package enum Style: Equatable, Sendable {
    case plain, match, faint, heading, id, date, tag, star, notice, added, removed, chart
    /// The match that the reader has jumped to.
    case currentMatch
    /// Markdown's. Strong text looks like a heading.
    case emphasis, code, link, struck
    /// A cell of a picture, in two of the terminal's numbered colours.
    case picture(ink: UInt8, paper: UInt8)
}

/// Text that is safe to send to a terminal: control characters are made visible as it comes in.
package struct StyledText: Equatable, Sendable, ExpressibleByStringInterpolation {
    package struct Span: Equatable, Sendable {
        package var text: String
        package let style: Style
    }

    package internal(set) var spans: [Span] = []

    package init(_ text: String = "", _ style: Style = .plain) {
        append(safe: Self.harmless(text), style)
    }

    package init(stringLiteral text: String) {
        self.init(text)
    }

    /// `matches` are sorted ranges of `text.utf8`.
    package init(_ text: String, _ style: Style = .plain, matches: [Range<Int>]) {
        append(text, in: 0..<text.utf8.count, style, matches: matches)
    }

    init(_ spans: ArraySlice<Span>) {
        for span in spans { append(safe: span.text, span.style) }
    }

    /// Empty parts are left out.
    package init(joining parts: [StyledText], with separator: StyledText) {
        for part in parts where !part.isEmpty { self += isEmpty ? part : separator + part }
    }

    package var isEmpty: Bool { spans.isEmpty }
    package var width: Int { spans.reduce(0) { $0 + $1.text.displayWidth } }
    package var plainText: String { spans.map(\.text).joined() }

    /// With each run of line breaks and spaces made one space.
    package var onOneLine: StyledText {
        var result = StyledText()
        var isAfterSpace = false
        for span in spans {
            let text = span.text.withBytes { bytes in
                String(unsafeUninitializedCapacity: bytes.count) { squeezed in
                    var count = 0
                    for byte in bytes {
                        squeezed[count] = max(byte, 0x20)
                        if byte > 0x20 || !isAfterSpace { count += 1 }
                        isAfterSpace = byte <= 0x20
                    }
                    return count
                }
            }
            result.append(safe: text, span.style)
        }
        return result
    }

    /// With signs around matches and changes, for where there is no colour to show them.
    package var marked: StyledText {
        var result = self
        for index in spans.indices {
            switch spans[index].style {
            case .match, .currentMatch: result.spans[index].text = "[\(spans[index].text)]"
            case .added: result.spans[index].text = "{+\(spans[index].text)+}"
            case .removed: result.spans[index].text = "[-\(spans[index].text)-]"
            case .struck: result.spans[index].text = "~\(spans[index].text)~"
            default: break
            }
        }
        return result
    }

    package static func += (left: inout StyledText, right: StyledText) {
        guard !left.isEmpty else { return left = right }
        for span in right.spans { left.append(safe: span.text, span.style) }
    }

    package static func + (left: StyledText, right: StyledText) -> StyledText {
        var sum = left
        sum += right
        return sum
    }

    /// Adds a range of `text.utf8`. Of the sorted `matches`, `current` is the one that the reader has jumped to.
    mutating func append(
        _ text: String, in range: Range<Int>, _ style: Style, matches: [Range<Int>], current: Range<Int>? = nil
    ) {
        var done = range.lowerBound
        for match in matches.overlapping(range) {
            let part = match.clamped(to: range)
            append(safe: Self.harmless(text.slice(bytes: done..<max(part.lowerBound, done))), style)
            append(safe: Self.harmless(text.slice(bytes: part)), match == current ? .currentMatch : .match)
            done = part.upperBound
        }
        append(safe: Self.harmless(text.slice(bytes: done..<range.upperBound)), style)
    }

    mutating func append(safe text: String, _ style: Style) {
        guard !text.isEmpty else { return }
        if spans.last?.style == style {
            spans[spans.count - 1].text += text
        } else {
            spans.append(Span(text: text, style: style))
        }
    }

    private static func mayHoldControls(_ bytes: UnsafeBufferPointer<UInt8>) -> Bool {
        bytes.indices.contains { offset in
            let byte = bytes[offset]
            guard byte == 0xE2 else { return (byte < 0x20 && byte != 0x0A) || byte == 0x7F || byte == 0xC2 }
            return (0x2028...0x202E).contains(bytes.scalar(at: offset).value)
        }
    }

    /// Keeps line feeds and tabs. Other controls become their pictures, and direction overrides a replacement sign.
    private static func harmless(_ text: String) -> String {
        guard text.withBytes(mayHoldControls) else { return text }
        var result = String.UnicodeScalarView()
        var isAfterReturn = false
        for scalar in text.unicodeScalars {
            switch scalar.value {
            case 0x0A where isAfterReturn: break
            case 0x0A, 0x0D, 0x2028, 0x2029: result.append("\n")
            case 0x09: result.append(scalar)
            default: result.append(scalar.harmless)
            }
            isAfterReturn = scalar == "\r"
        }
        return String(result)
    }
}
