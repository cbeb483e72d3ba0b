import DaybookModel
import DaybookText

/// What apps know about an entry beside its text, under the same names whichever app it came from.
///
/// The names are those of Day One's JSON.
struct EntryDetails {
    /// From the nearest to the widest.
    var placeNames: [String?] = []
    var latitude: Double?
    var longitude: Double?
    var conditions: String?
    var celsius: Double?
    var mood: JSON?
    var people: [String] = []
    /// The names of files. They stay in the metadata, whether or not the files come too.
    var attachments: [String] = []
    /// One for each of those. Nil if their names alone find them.
    var contents: [FileContent?]?
    /// Empty values are left out.
    var others: JSONObject = JSONObject()

    private static let kindsOfFile: KeyValuePairs<String, Set<String>> = [
        "photos": ["jpg", "jpeg", "png", "gif", "heic", "heif", "webp", "tif", "tiff", "bmp"],
        "videos": ["mp4", "mov", "m4v", "avi", "webm", "mkv"],
        "audios": ["m4a", "mp3", "wav", "aac", "ogg", "amr", "3gp", "caf"], "pdfs": ["pdf"],
    ]

    /// Also attaches the files to the record that is being made.
    func metadata(in run: ImportRun) throws -> JSONObject {
        var metadata = JSONObject()
        metadata["place"] = .string(Self.place(from: placeNames))
        // For "nowhere" apps write zeros, or the largest number.
        if let latitude, let longitude, abs(latitude) <= 90, abs(longitude) <= 180, latitude != 0 || longitude != 0 {
            metadata["location"] = .object(["latitude": .real(latitude), "longitude": .real(longitude)])
        }
        var weather = JSONObject()
        weather["conditionsDescription"] = conditions?.nonBlank.map(JSON.string)
        weather["temperatureCelsius"] = celsius.flatMap { abs($0) < 100 ? .real($0) : nil }
        metadata["weather"] = .object(weather)
        metadata["mood"] = mood
        metadata["people"] = .strings(people)
        let byKind = Dictionary(grouping: attachments, by: Self.kind)
        for kind in Self.kindsOfFile.map(\.key) + ["attachments"] { metadata[kind] = byKind[kind].map(JSON.strings) }
        let found = contents ?? attachments.map { run.files?.file(named: $0).map(FileContent.member) }
        for (name, content) in zip(attachments, found) { try run.attach(content, as: name) }
        let members = metadata.members + others.members
        let empty: [JSON] = [.array([]), .object([:]), .bool(false)]
        return JSONObject(members: members.filter { !$0.value.isBlank && !empty.contains($0.value) })
    }

    static func place(from names: [String?]) -> String {
        names.compactMap { $0?.nonBlank }.distinct().joined(separator: ", ")
    }

    private static func kind(ofFile name: String) -> String {
        let suffix = name.parts(between: ".").last?.lowercased() ?? ""
        return kindsOfFile.first { $0.value.contains(suffix) }?.key ?? "attachments"
    }
}
