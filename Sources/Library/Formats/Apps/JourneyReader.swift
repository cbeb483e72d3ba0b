import DaybookModel
import DaybookSystem

/// Journey's export and its newer backup: a JSON file for each entry.
struct JourneyReader: AppReader {
    let format: ImportFormat = .journey
    let formatName: String = "Journey export"
    let files: [InputFile]

    func read(into run: ImportRun) throws {
        var zones = ZoneCache()
        let media = Dictionary(grouping: files.filter { $0.suffix != "json" }) { $0.components.dropLast().last ?? "" }
        try run.addObjects(in: files.ending(in: "json")) { fields, file in
            guard
                let instant = fields.instant("date_journal") ?? run.instant(fields.text("dateOfJournal"))
                    ?? fields.instant("dateOfJournal")
            else {
                guard files.count == 1 || fields.has("text") else {
                    run.remarks.countSkipped([file])
                    return nil
                }
                throw ImportError.missingField("date_journal", format)
            }
            guard !fields.isSet("encrypted") else { throw ImportError.encryptedExport(format) }
            let zone = fields.text("timezone").flatMap { zones.zone(named: $0) }
            if zone == nil { run.remarks.count(.noZone, example: file.path) }
            let id = fields.text("id")
            var details = Self.details(fields)
            let own = id.flatMap { media[$0] } ?? []
            details.attachments += own.map(\.fileName)
            details.contents = details.attachments.map { name in
                (own.first { $0.fileName == name } ?? run.files?.file(named: name)).map(FileContent.member)
            }
            let text = fields["text"]?.string ?? ""
            let entry = Entry(
                date: EntryDate(instant: instant, in: zone ?? run.options.zone),
                body: try Self.body(text, type: fields.text("type")),
                tags: fields.names("tags").asTags, isStarred: fields.isSet("favourite"),
                metadata: try details.metadata(in: run))
            return run.record(
                entry, identity: id.map { .id($0, in: format) } ?? .content(dateAsWritten: String(instant)),
                modified: fields.instant("date_modified") ?? run.instant(fields.text("updatedAt")))
        }
    }

    private static func body(_ text: String, type: String?) throws -> String {
        let isHTML = type.map { $0 == "html" } ?? text.opens(with: "<")
        return isHTML ? try HTMLConverter.markdown(of: text) : text.withUnixLineEnds.withoutBlankEdges
    }

    private static func details(_ fields: JSONObject) -> EntryDetails {
        let weather = fields["weather"]?.object ?? [:]
        let location = fields["location"]?.object ?? fields
        let music = ["music_title", "music_artist"].compactMap(fields.text).joined(separator: ", ")
        // Zero means that no mood was given.
        let mood = ["sentiment", "mood"].compactMap(fields.number).first { $0 != 0 }
        return EntryDetails(
            placeNames: [fields.text("address") ?? weather.text("place")], latitude: location.number("lat"),
            longitude: location.number("lon") ?? location.number("lng"), conditions: weather.text("description"),
            celsius: weather.number("degree_c") ?? weather.number("degreeC"), mood: mood.map(JSON.real),
            attachments: fields.names("photos"), others: ["music": .string(music)])
    }
}
