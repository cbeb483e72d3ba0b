extension Character {
    /// How many terminal columns it takes.
    package var displayWidth: Int {
        guard let first = unicodeScalars.first, first.value >= 0x300 else { return 1 }
        if (0x1F1E6...0x1F1FF).contains(first.value) { return 2 }
        // A joined emoji is one picture, but each spacing mark of an Indic syllable has a column.
        if first.value >= 0x2300 && first.properties.isEmojiPresentation { return 2 }
        return unicodeScalars.reduce(0) { $0 + $1.displayWidth }
    }
}

extension Unicode.Scalar {
    fileprivate var displayWidth: Int {
        switch value {
        case 0x1160...0x11FF, 0x3099, 0x309A, 0x302A...0x302D, 0x1F3FB...0x1F3FF: 0
        case 0x1100...0x115F, 0x2E80...0x303E, 0x3041...0xA4CF, 0xA960...0xA97F, 0xAC00...0xD7A3, 0xF900...0xFAFF,
            0xFE10...0xFE19, 0xFE30...0xFE6F, 0xFF01...0xFF60, 0xFFE0...0xFFE6, 0x1B000...0x1B2FF,
            0x1F200...0x1F2FF, 0x20000...0x3FFFD:
            2
        case 0x2010...0x2027: 1
        default: [.nonspacingMark, .enclosingMark, .format].contains(properties.generalCategory) ? 0 : 1
        }
    }
}

extension String {
    package var displayWidth: Int {
        withBytes { $0.firstIndexBeyondASCII(from: 0) } == nil ? utf8.count : reduce(0) { $0 + $1.displayWidth }
    }
}
