import DaybookModel
import DaybookSystem
import DaybookText

/// What jrnl's own configuration says about one journal. It is only a help, so a broken one counts as none.
struct JrnlSettings {
    private var timeFormat: String = ""
    private var tagSymbols: String = "#@"

    init() {}

    init(forJournalAt path: String?, environment: [String: String]) {
        guard let identity = path.flatMap(FileSystem.status)?.identity, let config = Self.configuration(environment)
        else {
            return
        }
        for journal in config["journals"]?.object?.members ?? [] {
            let own = journal.value.object ?? ["journal": journal.value]
            guard let stated = own["journal"]?.string,
                FileSystem.status(of: Self.expanded(stated, environment))?.identity == identity
            else { continue }
            timeFormat = (own["timeformat"] ?? config["timeformat"])?.string ?? ""
            tagSymbols = (own["tagsymbols"] ?? config["tagsymbols"])?.string ?? tagSymbols
        }
    }

    /// Nil unless the settings name this journal, and give one.
    var pattern: TimeFormat? { timeFormat.isEmpty ? nil : TimeFormat(timeFormat) }

    var dateOrder: DateOrder? { DateOrder(pattern: timeFormat, day: "d", month: "m") }

    var startsWithShortYear: Bool { timeFormat.opens(with: "%y") }

    /// The tags that jrnl sees and Daybook would not: those with other signs, and numbers such as "@2024".
    func extraTags(in text: String) -> [String] {
        guard tagSymbols.contains(where: { text.has(String($0)) }) else { return [] }
        return text.split(whereSeparator: \.isWhitespace).compactMap { word in
            guard let sign = word.first, tagSymbols.contains(sign), Tags.inline(in: String(word)).isEmpty else {
                return nil
            }
            let tag = word.dropFirst().prefix { $0.isLetter || $0.isNumber || "_-+*#/".contains($0) }
            // jrnl also takes the "##" of a heading for a tag.
            return tag.contains { $0.isLetter || $0.isNumber } ? String(tag) : nil
        }.asTags
    }

    private static func configuration(_ environment: [String: String]) -> JSONObject? {
        let folder = environment["XDG_CONFIG_HOME"].flatMap { $0.isEmpty ? nil : $0 } ?? "~/.config"
        return [folder + "/jrnl/jrnl.yaml", "~/.jrnl_config"].lazy.compactMap { path -> JSONObject? in
            guard let bytes = try? File(reading: expanded(path, environment)).readAll(limit: 1 << 20) else {
                return nil
            }
            return try? YAML.parse(String(utf8: bytes))?.object
        }.first
    }

    private static func expanded(_ path: String, _ environment: [String: String]) -> String {
        path.parts(between: "/").enumerated().map { index, step in
            if index == 0 && step == "~" { return environment["HOME"] ?? step }
            return step.opens(with: "$") ? environment[step.filter { !"${}".contains($0) }] ?? step : step
        }.joined(separator: "/")
    }
}
