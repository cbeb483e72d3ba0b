import DaybookModel
import DaybookText

// How a record stands in a pack. This is part of the folder's format: fields may be added at the end, and none may change.

extension ByteWriter {
    mutating func record(_ record: SyncRecord) {
        var fields = ByteWriter()
        fields.text(record.uuid)
        fields.number(record.digest)
        fields.optional(record.entry) { $0.entry($1) }
        fields.optional(record.tombstone) { writer, tombstone in
            writer.texts(tombstone.aliases)
            writer.optionalNumber(tombstone.source)
            writer.numbers(tombstone.texts)
        }
        fields.optional(record.erasure) { writer, erasure in
            writer.numbers(erasure.whole.sorted())
            writer.numbers(erasure.history.sorted())
            writer.texts(erasure.keys.sorted())
        }
        blob(fields.bytes[...])
    }

    private mutating func entry(_ entry: PortableEntry) {
        var bodyBefore: [UInt8] = []
        list(entry.past + [PastVersion(entry: entry.entry, timeTrashed: entry.stored.timeTrashed)]) {
            $0.row($1, after: &bodyBefore)
        }
        optional(entry.recorded) { writer, recorded in
            writer.list(recorded.nodes) { $0.node($1) }
            writer.number(recorded.head)
            writer.number(recorded.historyRows)
        }
        texts(entry.aliases)
        optional(entry.lastImport) { writer, last in
            writer.text(last.digests.stored)
            for number in [last.source, last.format, last.modified] { writer.optionalNumber(number) }
            writer.flag(last.isUndated)
            writer.flag(last.isKnownByPlace)
        }
        flag(entry.isFollowed)
        text(entry.origin.path)
        text(entry.origin.name)
        flag(entry.origin.isExcluded)
        optional(entry.origin.standInDate) { $0.text($1.iso) }
    }

    /// A body is written as its change from the one before, so that a long history takes little room.
    private mutating func row(_ row: PastVersion, after bodyBefore: inout [UInt8]) {
        let entry = row.entry
        text(entry.date.iso)
        number(entry.modified)
        text(entry.title)
        let body = Array(entry.body.utf8)
        let sameStart = zip(body, bodyBefore).prefix { $0 == $1 }.count
        let sameEnd = zip(body[sameStart...].reversed(), bodyBefore[sameStart...].reversed()).prefix { $0 == $1 }.count
        number(sameStart)
        number(sameEnd)
        blob(body[sameStart..<body.count - sameEnd])
        bodyBefore = body
        texts(entry.tags)
        flag(entry.isStarred)
        text(entry.storedMetadata.isEmpty ? "" : entry.storedMetadata.text)
        flag(row.lostConflict)
        optionalNumber(row.timeTrashed)
    }

    private mutating func node(_ node: VersionNode) {
        number(node.id)
        numbers(node.parents)
        number(node.content)
        number(node.modified)
        flag(node.isTrashed)
        number(node.kind.rawValue)
    }
}

extension ByteReader {
    mutating func record() throws -> SyncRecord {
        var fields = ByteReader(try blob())
        let uuid = try fields.text()
        var record = SyncRecord(uuid: uuid, digest: try fields.number())
        record.entry = try fields.optional { try $0.entry(uuid: uuid) }
        record.tombstone = try fields.optional {
            try Tombstone(uuid: uuid, aliases: $0.texts(), source: $0.optionalNumber(), texts: $0.numbers())
        }
        record.erasure = try fields.optional {
            try Erasure(whole: Set($0.numbers()), history: Set($0.numbers()), keys: Set($0.texts()))
        }
        return record
    }

    private mutating func entry(uuid: String) throws -> PortableEntry {
        var bodyBefore: ArraySlice<UInt8> = []
        var rows = try list { try $0.row(uuid: uuid, after: &bodyBefore) }
        guard let current = rows.popLast() else { throw MalformedRecord() }
        var entry = PortableEntry(stored: StoredEntry(entry: current.entry, timeTrashed: current.timeTrashed))
        entry.past = rows
        entry.recorded = try optional { reader in
            try RecordedVersions(
                nodes: reader.list { try $0.node() }, head: reader.number(), historyRows: reader.count(upTo: .max))
        }
        entry.aliases = try texts()
        entry.lastImport = try optional {
            try LastImport(
                digests: RecordDigests(stored: $0.text()), source: $0.optionalNumber(), format: $0.optionalNumber(),
                modified: $0.optionalNumber(), isUndated: $0.flag(), isKnownByPlace: $0.flag())
        }
        entry.isFollowed = try flag()
        entry.origin = try Origin(path: text(), name: text(), isExcluded: flag())
        entry.origin.standInDate = try optional { try $0.blob().withUnsafeBufferPointer(EntryDate.init(stored:)) }
        return entry
    }

    private mutating func row(uuid: String, after bodyBefore: inout ArraySlice<UInt8>) throws -> PastVersion {
        var entry = try Entry(
            uuid: uuid, date: blob().withUnsafeBufferPointer(EntryDate.init(stored:)), modified: number(), title: text()
        )
        let sameStart = try count(upTo: bodyBefore.count)
        let sameEnd = try count(upTo: bodyBefore.count - sameStart)
        let middle = try blob()
        bodyBefore = bodyBefore.isEmpty ? middle : bodyBefore.prefix(sameStart) + middle + bodyBefore.suffix(sameEnd)
        entry.body = String(decoding: bodyBefore, as: UTF8.self)
        entry.tags = try texts()
        entry.isStarred = try flag()
        let metadata = try blob()
        if !metadata.isEmpty { entry.storedMetadata = metadata.withUnsafeBufferPointer(JSONObject.init(stored:)) }
        return try PastVersion(entry: entry, lostConflict: flag(), timeTrashed: optionalNumber())
    }

    private mutating func node() throws -> VersionNode {
        try VersionNode(
            id: number(), parents: numbers(), content: number(), modified: number(), isTrashed: flag(),
            kind: VersionNode.Kind(rawValue: number()) ?? .change)
    }
}
