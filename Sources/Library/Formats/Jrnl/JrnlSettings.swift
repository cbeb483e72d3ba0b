import DaybookModel
import DaybookSystem
import DaybookText

/// What jrnl's own configuration says about one journal. It is only a help, so a broken one counts as none.
struct JrnlSettings {
    private var timeFormat: String = ""
    private var tagSymbols: String = ""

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
            tagSymbols = (own["tagsymbols"] ?? config["tagsymbols"])?.string ?? ""
        }
    }

    var dateOrder: DateOrder? { DateOrder(pattern: timeFormat, day: "d", month: "m") }

    var startsWithShortYear: Bool { timeFormat.opens(with: "%y") }

    /// The tags that are marked with signs other than Daybook's.
    func extraTags(in text: String) -> [String] {
        let signs = tagSymbols.filter { $0 != "#" && $0 != "@" }
        guard !signs.isEmpty else { return [] }
        return text.split(whereSeparator: \.isWhitespace).filter { $0.first.map(signs.contains) == true }
            .compactMap { Tags.inline(in: "#" + $0.dropFirst()).first }.asTags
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
