import DaybookSystem
import DaybookText

extension Entry {
    /// The key under which the column `metadata` names an entry's files.
    package static let filesKey: String = "daybook_files"
    /// Imports keep the names that an export gives its files under these keys.
    private static let keysOfImportedNames: [String] = ["photos", "videos", "audios", "pdfs", "attachments"]

    /// The metadata with the files, as a version is stored. Without files it is the metadata alone.
    package var storedMetadata: JSONObject {
        get { files.isEmpty ? metadata : JSONObject(members: metadata.members + [.init(Self.filesKey, files.json)]) }
        set {
            metadata = newValue
            files = metadata.takeFiles()
        }
    }

    /// The metadata without the imported names of files that are attached, which would only repeat them.
    package var shownMetadata: JSONObject { metadata.removing(importedNames: importedNamesOfFiles) }

    /// A file that it has under the same name is not added again.
    package mutating func attach(_ new: [AttachedFile]) {
        files = (files + new).distinct()
    }

    /// Takes away the files at these places, from 0, and the names that an import kept of them.
    package mutating func detach(at places: Set<Int>) {
        let names = importedNamesOfFiles
        files = files.indices.filter { !places.contains($0) }.map { files[$0] }
        metadata = metadata.removing(importedNames: names.subtracting(importedNamesOfFiles))
    }

    /// Gives it the place where its photos were taken, unless it has a place.
    package mutating func takePlace(_ place: String?) {
        guard let place, metadata["place"] == nil, Fields(metadata).summary.place == nil else { return }
        metadata["place"] = .string(place)
    }

    private var importedNamesOfFiles: Set<String> {
        guard !files.isEmpty else { return [] }
        let (attached, kinds) = (Set(files.map(\.name)), Set(files.compactMap(\.kind)))
        var found: Set<String> = []
        for key in Self.keysOfImportedNames {
            for path in metadata[key]?.array?.compactMap(\.string) ?? [] {
                let name = FileSystem.name(of: path)
                // A file that its export knows by an id may have been attached under a better name.
                if attached.contains(name) || (kinds.contains(key) && AttachedFile.isID(name: name)) {
                    found.insert(path)
                }
            }
        }
        return found
    }
}

extension JSONObject {
    /// Removes the files from stored metadata. Whatever else stands under their key stays.
    mutating func takeFiles() -> [AttachedFile] {
        guard let index = members.lastIndex(where: { $0.key == Entry.filesKey }),
            let files = AttachedFile.list(from: members[index].value), !files.isEmpty
        else { return [] }
        members.remove(at: index)
        return files
    }

    fileprivate func removing(importedNames names: Set<String>) -> JSONObject {
        guard !names.isEmpty else { return self }
        return JSONObject(
            members: members.compactMap { member in
                guard let items = member.value.array, !items.isEmpty else { return member }
                let others = items.filter { $0.string.map(names.contains) != true }
                return others.isEmpty ? nil : Member(member.key, .array(others))
            })
    }
}
