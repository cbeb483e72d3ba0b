import DaybookEncryption
import DaybookModel
import DaybookText

/// What a journal keeps in place of the passphrase.
///
/// The passphrase gives one secret on every machine, and the secret and a random salt give a key. So two machines that
/// each began in the same folder, with salts of their own, read each other's packs without asking again.
package struct SyncKeys: Equatable, Sendable {
    private static let secretSalt: [UInt8] = Array("daybook sync v1.".utf8)
    private static let secretCost: SecretKey.Cost = SecretKey.Cost(passes: 3, mebibytes: 128)
    private static let keyCost: SecretKey.Cost = SecretKey.Cost(passes: 3, mebibytes: 128)

    let secret: SecretKey
    /// Salts are written in hexadecimal. This is the one that this journal's packs get.
    var salt: String
    /// By salt, those that have opened a pack, and this journal's own.
    var keys: [String: SecretKey] = [:]
    /// Salts whose key opened nothing. They are remembered because trying one is slow.
    var foreignSalts: Set<String> = []
    /// Salts of earlier passphrases. Their packs are never read, and are removed.
    var retiredSalts: Set<String> = []

    /// It has no key until it has opened a pack, or `startNewSalt` is called.
    init(passphrase: String) throws {
        secret = try SecretKey(passphrase: passphrase, salt: Self.secretSalt, cost: Self.secretCost)
        salt = ""
    }

    /// Nil if the text is not what `stored` gave.
    package init?(stored text: String) {
        guard let object = (try? JSON(parsing: text))?.object, let salt = object["salt"]?.string,
            let secret = object["secret"]?.string.flatMap(SecretKey.init(hex:))
        else { return nil }
        (self.secret, self.salt) = (secret, salt)
        for member in object["keys"]?.object?.members ?? [] {
            keys[member.key] = member.value.string.flatMap(SecretKey.init(hex:))
        }
        foreignSalts = Set(object["foreign"]?.array?.compactMap(\.string) ?? [])
        retiredSalts = Set(object["retired"]?.array?.compactMap(\.string) ?? [])
        guard keys[salt] != nil else { return nil }
    }

    package var stored: String {
        let members = keys.sorted { $0.key < $1.key }.map { JSONObject.Member($0.key, .string($0.value.hex)) }
        let object: JSONObject = [
            "secret": .string(secret.hex), "salt": .string(salt), "keys": .object(JSONObject(members: members)),
            "foreign": .strings(foreignSalts.sorted()), "retired": .strings(retiredSalts.sorted()),
        ]
        return object.text
    }

    mutating func startNewSalt() throws {
        let bytes = try SecretKey.randomBytes(SecretKey.saltBytes)
        salt = bytes.hex
        keys[salt] = try secret.stretched(salt: bytes, cost: Self.keyCost)
    }

    /// Nil if the pack is under another passphrase.
    mutating func open(_ header: PackHeader) throws -> PackLabel? {
        let salt = header.salt.hex
        guard !foreignSalts.contains(salt) else { return nil }
        let key = try keys[salt] ?? secret.stretched(salt: header.salt, cost: Self.keyCost)
        let label = header.label(openedBy: key)
        if label != nil { keys[salt] = key } else if keys[salt] == nil { foreignSalts.insert(salt) }
        return label
    }

    func hasTried(_ salt: String) -> Bool { keys[salt] != nil || foreignSalts.contains(salt) }

    /// Takes over from the keys that the journal had for the same folder.
    mutating func succeed(_ former: SyncKeys) {
        retiredSalts.formUnion(former.retiredSalts)
        if former.secret != secret { retiredSalts.formUnion(former.keys.keys) }
    }

    /// Moves off a salt that has been retired. False if there is no other.
    mutating func chooseLiveSalt() -> Bool {
        if keys[salt] != nil && !retiredSalts.contains(salt) { return true }
        guard let live = keys.keys.filter({ !retiredSalts.contains($0) }).min() else { return false }
        salt = live
        return true
    }
}
