import DaybookStore
import DaybookSync
import Support

/// One machine's copy of a sync folder, in memory.
final class FolderCopy: PackFolder {
    struct Mishap: Error {}

    let path: String
    var files: [String: (bytes: [UInt8], stamp: Int)] = [:]
    var removed: Set<String> = []
    private(set) var changes = 0
    /// The next write or removal fails, before it takes effect as on a full disk, or after it as by a kill.
    var failsNext: (before: Bool, after: Bool) = (false, false)

    init(path: String) {
        self.path = path
    }

    func list() -> [PackFile] { files.keys.sorted().compactMap(file) }

    func read(_ name: String, upTo count: Int) -> [UInt8]? { files[name].map { Array($0.bytes.prefix(count)) } }

    /// The name is not the random one that was given, so that a history can be repeated.
    func write(_ bytes: [UInt8], as name: String, isDurable: Bool) throws -> PackFile {
        let name = "\(path)-\(changes).dbpack"
        try change { put(bytes, as: name) }
        return PackFile(name: name, bytes: bytes.count, stamp: changes)
    }

    func remove(_ names: [String]) throws {
        try change {
            for name in names { files[name] = nil }
            removed.formUnion(names)
            changes += 1
        }
    }

    func put(_ bytes: [UInt8], as name: String) {
        guard files[name]?.bytes != bytes else { return }
        changes += 1
        files[name] = (bytes, changes)
    }

    private func file(_ name: String) -> PackFile? {
        files[name].map { PackFile(name: name, bytes: $0.bytes.count, stamp: $0.stamp) }
    }

    private func change(_ body: () -> Void) throws {
        defer { failsNext = (false, false) }
        if failsNext.before { throw Mishap() }
        body()
        if failsNext.after { throw Mishap() }
    }
}

/// Carries files between the copies of a folder, badly or well.
struct FaultyService {
    let copies = (0..<3).map { FolderCopy(path: "machine\($0)") }

    /// Each file and each removal comes now, in part, twice, or not yet.
    func deliverBadly(from source: Int, to target: Int, using random: inout Seeded) {
        let (from, to) = (copies[source], copies[target])
        for (name, file) in from.files.sorted(by: { $0.key < $1.key }) {
            guard file.bytes.count > to.files[name]?.bytes.count ?? 0 else { continue }
            switch random.int(0..<10) {
            case 0...4: to.put(file.bytes, as: name)
            case 5: to.put(Array(file.bytes.prefix(random.int(0..<file.bytes.count))), as: name)
            case 6: to.put(file.bytes, as: "copy of " + name)
            default: break
            }
        }
        for name in from.removed.sorted() where random.int(0..<2) == 0 { to.files[name] = nil }
    }

    /// Every copy gets the longest state of every file that nobody has removed.
    func deliverAll() {
        let removed = Set(copies.flatMap(\.removed))
        let files = copies.flatMap(\.files).filter { !removed.contains($0.key) }
        let longest = Dictionary(files.map { ($0.key, $0.value.bytes) }) { $0.count > $1.count ? $0 : $1 }
        for copy in copies {
            for name in removed { copy.files[name] = nil }
            for (name, bytes) in longest.sorted(by: { $0.key < $1.key }) { copy.put(bytes, as: name) }
        }
    }
}
