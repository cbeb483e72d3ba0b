import DaybookModel
import DaybookSystem
import DaybookText

/// Day One before its version 2: an XML property list for each entry.
struct DayOneClassicReader: AppReader {
    let format: ImportFormat = .dayoneClassic
    let formatName: String = "Day One classic journal"
    let files: [InputFile]

    func read(into run: ImportRun) throws {
        let entries = files.ending(in: "doentry")
        let photos = Dictionary(grouping: files.filter { $0.components.dropLast().last == "photos" }, by: \.stem)
        var zones = ZoneCache()
        var brokenCount = 0
        try run.read(entries) { file, stream in
            var fields: JSONObject?
            do {
                try XMLElement.each(named: "dict", in: stream) { dictionary, _ in
                    fields = dictionary.propertyValue.object
                }
                if fields == nil { throw ImportError.missingField("Creation Date", format).at(file.name) }
            } catch let problem as LocatedError where problem.kind == .badInput {
                // Syncing leaves such files in most old journals, and nobody can export them again.
                brokenCount += 1
                guard brokenCount < entries.count else { throw problem }
                return run.remarks.count(.brokenFiles, example: problem.place)
            }
            try run.add(at: file.name) {
                try fields.flatMap { try record($0, photos: photos, zones: &zones, run: run) }
            }
        }
    }

    private func record(_ fields: JSONObject, photos: [String: [InputFile]], zones: inout ZoneCache, run: ImportRun)
        throws
        -> ImportRecord?
    {
        guard let created = fields.text("Creation Date") else {
            throw ImportError.missingField("Creation Date", format)
        }
        let zone = fields.text("Time Zone").flatMap { zones.zone(named: $0) }
        if zone == nil { run.remarks.count(.noZone, example: created) }
        let uuid = fields.text("UUID")
        let place = fields["Location"]?.object ?? [:]
        let weather = fields["Weather"]?.object ?? [:]
        let music = fields["Music"]?.object ?? [:]
        let details = EntryDetails(
            placeNames: ["Place Name", "Locality", "Country"].map(place.text), latitude: place.number("Latitude"),
            longitude: place.number("Longitude"), conditions: weather.text("Description"),
            celsius: weather.number("Celsius"),
            attachments: photos[uuid ?? ""]?.map { "photos/" + $0.fileName } ?? [],
            others: [
                "activity": fields["Activity"] ?? .null,
                "music": .string(["Track", "Artist"].compactMap(music.text).joined(separator: ", ")),
            ])
        let text = TitledText(fields["Entry Text"]?.string ?? "")
        let entry = Entry(
            date: EntryDate(instant: try run.dates.date(created).date(in: .utc).instant, in: zone ?? run.options.zone),
            title: text.title, body: text.body, tags: fields.names("Tags").asTags, isStarred: fields.isSet("Starred"),
            metadata: try details.metadata(in: run))
        return run.record(entry, identity: uuid.map { .uuid($0) } ?? .content(dateAsWritten: created))
    }
}
