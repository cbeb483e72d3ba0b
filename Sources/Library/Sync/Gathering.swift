import DaybookStore

/// Chooses the packs that are to be written again as one, so that the folder stays small and quick to list.
enum Gathering {
    /// A pack is closed when its entries pass this size, before compression.
    static let fullRecordBytes: Int = 16 << 20
    /// A file of this size is left as it is.
    private static let largePackBytes: Int = 1 << 20
    private static let mostSmallPacks: Int = 24
    private static let leastGathered: Int = 16
    /// A smaller pack is not worth rewriting for its stale records alone.
    private static let leastWastedBytes: Int = 1 << 16

    static func packsToRetire(among known: [KnownPack]) -> [KnownPack] {
        let packs = known.filter { $0.state == .takenIn }
        let wasteful = packs.filter { $0.file.bytes > leastWastedBytes && 2 * $0.staleRecords > $0.records }
        let small = packs.filter { $0.file.bytes < largePackBytes && !wasteful.contains($0) }
        guard small.count > mostSmallPacks else { return wasteful }
        // A pack joins only those that are together as large, so an entry is rewritten a few times in all.
        var gathered: [KnownPack] = []
        var bytes = 0
        for pack in small.sorted(by: { ($0.file.bytes, $1.file.name) < ($1.file.bytes, $0.file.name) }) {
            guard gathered.count < leastGathered || pack.file.bytes <= bytes else { break }
            gathered.append(pack)
            bytes += pack.file.bytes
        }
        return wasteful + gathered
    }
}
