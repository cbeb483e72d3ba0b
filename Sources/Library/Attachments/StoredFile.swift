import DaybookEncryption
import DaybookModel
import DaybookSystem

/// One file in the folder beside a journal.
package struct StoredFile: Equatable, Sendable {
    package static let sealedEnding: String = ".sealed"

    package let hash: String
    package let bytes: Int
    /// Nil unless it is encrypted.
    package let key: [UInt8]?

    package init(hash: String, bytes: Int, key: [UInt8]?) {
        self.hash = hash
        self.bytes = bytes
        self.key = key
    }

    /// The folder of a journal's files. It lies beside the file itself, whatever link leads to that.
    package static func folder(ofJournalAt path: String) -> String { FileSystem.resolved(path) + ".files" }

    /// Whether `diskName` may have given it.
    package static func isDiskName(_ name: String) -> Bool {
        AttachedFile.isHash(name.hasSuffix(sealedEnding) ? String(name.dropLast(sealedEnding.count)) : name)
    }

    /// An encrypted file is named after its random key, so that its name tells nothing.
    package func diskName() throws -> String {
        guard let key else { return hash }
        var digest = try RunningHash()
        digest.add(key)
        return digest.finish() + Self.sealedEnding
    }

    /// Its plain bytes. They end in `FileError.damaged` if they are not those that were stored.
    package func open(in folder: String, name: String) throws -> Chunks {
        let chunks = try openUnverified(in: folder, name: name)
        var digest = try RunningHash()
        var hasEnded = false
        return {
            guard !hasEnded else { return [] }
            let bytes = try chunks()
            digest.add(bytes)
            hasEnded = bytes.isEmpty
            guard !hasEnded || digest.finish() == hash else { throw FileError.damaged(name: name) }
            return bytes
        }
    }

    /// Only an encrypted file shows that it was changed.
    package func openUnverified(in folder: String, name: String) throws -> Chunks {
        let path = try folder + "/" + diskName()
        guard AttachedFile.isHash(hash), FileSystem.status(of: path)?.isRegularFile == true else {
            throw FileError.missing(name: name, folder: folder)
        }
        let file = try File(reading: path)
        guard let key else { return file.chunks }
        var cipher = try FileCipher(unsealing: file, key: key)
        return {
            guard let bytes = try cipher?.read() else { throw FileError.damaged(name: name) }
            return bytes
        }
    }
}
