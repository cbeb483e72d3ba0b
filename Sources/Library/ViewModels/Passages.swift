import DaybookText

/// A body cut into stretches that can be laid out one at a time, so that showing part of a huge entry is quick.
/// Each is a range of `body.utf8`, and is found without reading those before it.
package struct Passages: RandomAccessCollection, Sendable {
    private static let size: Int = 8192

    private let body: String

    package init(of body: String) {
        self.body = body
    }

    package var startIndex: Int { 0 }
    package var endIndex: Int { Swift.max(body.utf8.count / Self.size, 1) }

    package subscript(index: Int) -> Range<Int> { start(of: index)..<start(of: index + 1) }

    package func index(holding offset: Int) -> Int {
        let index = Swift.min(offset / Self.size, endIndex - 1)
        return offset < start(of: index) ? index - 1 : index
    }

    /// After a line break if one is near. A longer paragraph is broken after a space, or else between two scalars.
    private func start(of index: Int) -> Int {
        guard index > 0 else { return 0 }
        guard index < endIndex else { return body.utf8.count }
        return body.withBytes { bytes in
            let near = bytes[index * Self.size..<(index + 1) * Self.size - 1]
            let gap = near.firstIndex(of: 0x0A) ?? near.firstIndex(of: 0x20)
            return gap.map { $0 + 1 } ?? near.firstIndex { !$0.continuesScalar } ?? near.startIndex
        }
    }
}
