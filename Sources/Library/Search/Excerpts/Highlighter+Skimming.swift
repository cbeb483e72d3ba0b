import DaybookModel
import DaybookText

extension Highlighter {
    /// In bytes. Cutting this much into words takes about a millisecond.
    private static let stretchSize: Int = 128 << 10

    /// Whether marking all of it at every key would be felt.
    static func isWorthSkimming(_ entry: Entry) -> Bool { entry.body.utf8.count > 2 * stretchSize }

    /// The matches in the first stretch of the body that has a telling one.
    func firstMatches(in body: String) -> [Match] {
        var start = 0
        var minor: [Match] = []
        while start < body.utf8.count {
            let end = body.withBytes { Self.endOfStretch(from: start, in: $0) }
            let found = matches(in: body.slice(bytes: start..<end), field: .body).map { $0.moved(by: start) }
            if found.contains(where: { !$0.isMinor }) { return found }
            if minor.isEmpty { minor = found }
            start = end
        }
        return minor
    }

    /// At the end of a line if one is near, or else between words, or else between characters.
    private static func endOfStretch(from start: Int, in text: UnsafeBufferPointer<UInt8>) -> Int {
        guard start + 2 * stretchSize < text.count else { return text.count }
        let near = text[start + stretchSize..<start + 2 * stretchSize]
        return near.firstIndex(of: 0x0A) ?? near.firstIndex(of: 0x20) ?? near.firstIndex { !$0.continuesScalar }
            ?? near.endIndex
    }
}

extension Match {
    fileprivate func moved(by offset: Int) -> Match {
        Match(range: range.lowerBound + offset..<range.upperBound + offset, word: word, worth: worth, isMinor: isMinor)
    }
}
