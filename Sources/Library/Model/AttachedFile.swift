import DaybookSystem
import DaybookText

/// A file that a version of an entry names. Its bytes lie beside the journal.
package struct AttachedFile: Hashable, Sendable {
    package static let hashLength: Int = 64
    /// What `has:` calls each kind of file, by the start of its type.
    private static let kinds: KeyValuePairs<String, String> = [
        "image/": "photos", "video/": "videos", "audio/": "audios", "application/pdf": "pdfs",
    ]

    package var name: String
    /// Such as "image/jpeg".
    package var type: String
    package let bytes: Int
    /// The SHA-256 of its bytes in lower-case hexadecimal, which is the same on every machine.
    package let hash: String

    package init(name: String, type: String, bytes: Int, hash: String) {
        self.name = name
        self.type = type
        self.bytes = bytes
        self.hash = hash
    }

    package init?(json: JSON) {
        guard let object = json.object, let name = object["name"]?.string, let type = object["type"]?.string,
            case .number(let digits)? = object["bytes"], let bytes = Int(digits),
            (0...Limits.attachedFileBytes).contains(bytes), let hash = object["sha256"]?.string, Self.isHash(hash)
        else { return nil }
        self.init(name: name, type: type, bytes: bytes, hash: hash)
    }

    /// Nil unless it is a list of files and nothing else.
    package static func list(from json: JSON?) -> [AttachedFile]? {
        guard let items = json?.array, case let files = items.compactMap(AttachedFile.init) else { return nil }
        return files.count == items.count ? files : nil
    }

    package static func isHash(_ text: String) -> Bool {
        text.utf8.count == hashLength && text.utf8.allSatisfy(\.isHexadecimalDigit)
    }

    /// The hashes that stand anywhere in stored metadata. It parses no JSON, so it is quick, and may find too many.
    package static func hashes(in text: UnsafeBufferPointer<UInt8>) -> [String] {
        var hashes: [String] = []
        var offset = 0
        while let quote = text.firstIndex(of: UInt8(ascii: "\""), from: offset) {
            let length = text[offset..<quote].count
            if length == hashLength { hashes.append(String(utf8: UnsafeBufferPointer(rebasing: text[offset..<quote]))) }
            offset = quote + 1
        }
        return hashes
    }

    /// Versions are known by a digest of this text, so it is part of the file format.
    package var json: JSONObject {
        ["name": .string(name), "type": .string(type), "bytes": .integer(bytes), "sha256": .string(hash)]
    }

    /// "photos", "videos", "audios" or "pdfs".
    package var kind: String? { Self.kinds.first { type.utf8.starts(with: $0.key.utf8) }?.value }

    package var isPicture: Bool { kind == "photos" }

    /// Whether a file's name is only an id, as the apps give one.
    static func isID(name: String) -> Bool {
        name.utf8.prefix { ($0 | 0x20).isHexadecimalDigit || $0 == UInt8(ascii: "-") }.count >= 32
    }
}

extension [AttachedFile] {
    package var json: JSON { .array(map { .object($0.json) }) }

    /// What a search sees of them: each name as the field "files", and each kind as a field with no value.
    package var fields: [Field] {
        guard !isEmpty else { return [] }
        let names = map { AttachedFile.isID(name: $0.name) ? "" : $0.name }.distinct()
        let kinds = compactMap { $0.kind }.distinct()
        return kinds.map { Field(path: [$0], value: "", isReadable: false) }
            + names.map { Field(path: ["files"], value: $0, isReadable: !$0.isEmpty) }
    }
}

extension UInt8 {
    /// In lower case.
    fileprivate var isHexadecimalDigit: Bool { isASCIIDigit || self &- UInt8(ascii: "a") < 6 }
}
