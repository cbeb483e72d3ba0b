import DaybookText

/// Cuts a huge text into ranges that are parsed apart, since a text made of marks takes a hundred times its size.
package enum Sections {
    private static let size: Int = 1 << 20

    /// One for any usual text. The line break between two belongs to neither.
    package static func of(_ text: String) -> [Range<Int>] {
        text.withBytes { bytes in
            var sections: [Range<Int>] = []
            var start = 0
            while bytes.count - start > size {
                let late = bytes[start + size / 2..<start + size]
                let blankLine = late.indices.last { bytes[$0] == .lineFeed && bytes[$0 - 1] == .lineFeed }
                let gap = blankLine ?? late.lastIndex(of: .lineFeed) ?? late.lastIndex(where: \.isSpace)
                let end = gap ?? late.lastIndex { !$0.continuesScalar } ?? late.endIndex
                sections.append(start..<end)
                start = gap == nil ? end : end + 1
            }
            return sections + [start..<bytes.count]
        }
    }
}
