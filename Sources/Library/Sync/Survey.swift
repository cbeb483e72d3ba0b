import DaybookEncryption
import DaybookStore
import DaybookText

/// Sorts packs by their headers alone.
struct Survey {
    /// Each new salt costs half a second to try, and anyone who holds the folder can make them up.
    private static let mostNewSalts: Int = 8

    /// Those that the keys open. One may still be cut short or damaged further on.
    private(set) var openable: [(file: PackFile, label: PackLabel)] = []
    /// Those under an earlier passphrase, and those under one that is not known here.
    private(set) var retired: [PackFile] = []
    private(set) var foreign: [PackFile] = []
    private(set) var unreadable: [(file: PackFile, fault: PackHeader.Fault)] = []
    private(set) var packBytes: [String: Int] = [:]

    /// `keys` learns the keys of new salts, and which salts the packs' writers have retired.
    init(of files: [PackFile], in folder: any PackFolder, keys: inout SyncKeys) throws {
        try SecretKey.requireLibrary()
        var opened: [(file: PackFile, salt: String, label: PackLabel?)] = []
        var newSalts: Set<String> = []
        for file in files {
            guard let start = try folder.read(file.name, upTo: PackHeader.mostBytes) else { continue }
            let header: PackHeader
            do {
                header = try PackHeader(start)
            } catch {
                unreadable.append((file, error))
                continue
            }
            let salt = header.salt.hex
            if !keys.hasTried(salt) && !keys.retiredSalts.contains(salt) { newSalts.insert(salt) }
            let mayTry =
                !keys.retiredSalts.contains(salt) && (keys.hasTried(salt) || newSalts.count <= Self.mostNewSalts)
            let label = mayTry ? try keys.open(header) : nil
            keys.retiredSalts.formUnion(label?.retiredSalts ?? [])
            packBytes[file.name] = header.packBytes
            opened.append((file, salt, label))
        }
        for (file, salt, label) in opened {
            if keys.retiredSalts.contains(salt) {
                retired.append(file)
            } else if let label {
                openable.append((file, label))
            } else if keys.keys[salt] != nil {
                unreadable.append((file, .damaged))
            } else {
                foreign.append(file)
            }
        }
    }
}
