import DaybookText

/// Turns down the keys that can neither be within a few edits of a spelling nor hold it, by which bytes they have.
package struct LetterSieve {
    // A key's bytes are added up, each as one of these.
    private static let own: Int = 1
    private static let foreign: Int = 1 << 32

    private let values: [Int]
    private let fewestOwn: Int
    private let mostForeign: Int
    private let spellingSize: Int

    package init(near spelling: Term, mostEdits: Int) {
        // Several bytes beyond ASCII may be one letter and so one edit. They count against no key.
        var values = (0..<256).map { $0 < 0x80 ? Self.foreign : 0 }
        for byte in spelling { values[Int(byte)] = Self.own }
        let widestLetter = String(utf8: spelling).unicodeScalars.map(\.utf8.count).max() ?? 1
        self.values = values
        fewestOwn = spelling.count - mostEdits * widestLetter
        mostForeign = mostEdits
        spellingSize = spelling.count
    }

    /// Gives the offset of each line of a vocabulary's row whose key passes.
    @inline(__always)
    func forEachPassingLine(of lines: UnsafeBufferPointer<UInt8>, _ body: (Int) -> Void) {
        values.withUnsafeBufferPointer { values in
            var offset = 0
            while offset < lines.count {
                let start = offset
                var sum = 0
                while offset < lines.count && lines[offset] != 0x09 {
                    sum &+= values[Int(lines[offset])]
                    offset &+= 1
                }
                let ownCount = sum & (Self.foreign - 1)
                let foreignCount = sum / Self.foreign
                if ownCount >= (foreignCount <= mostForeign ? fewestOwn : spellingSize) { body(start) }
                offset &+= 1
                while offset < lines.count && lines[offset] != 0x0A { offset &+= 1 }
                offset &+= 1
            }
        }
    }
}
