import DaybookModel
import DaybookStore
import DaybookSystem
import Terminal

extension Context {
    func check() throws -> Outcome {
        let path = try journalPath()
        let report = try ProgressBar.during { bar in
            try CheckReport(opening: { try journal() }) { bar.update("Checking", $0) }
        }
        try show(json: report.json, or: report.lines(path: path, layout: layout))
        return Outcome(isPositive: report.isSound)
    }

    func reindex() throws -> Outcome {
        let count = try ProgressBar.during { bar in try journal().reindex { bar.update("Indexing", $0) } }
        try show(json: ["entries": .integer(count)], or: "Indexed \(count.counting("entry", "entries")).")
        return .done
    }

    func compact() throws -> Outcome {
        let journal = try journal()
        let before = FileSystem.status(of: journal.path)?.size ?? 0
        try ProgressBar.during { bar in try journal.compact { bar.update("Compacting", $0) } }
        let after = FileSystem.status(of: journal.path)?.size ?? 0
        try show(
            json: ["bytes_before": .integer(before), "bytes": .integer(after)],
            or: "The journal took \(before.asFileSize), and now takes \(after.asFileSize).")
        return .done
    }

    func backUp() throws -> Outcome {
        guard let path = options.output else {
            throw Problem("A backup needs a place to go.", next: "Name a new file: daybook backup --output PATH")
        }
        let count = try ProgressBar.during { bar in try journal().backUp(to: path) { bar.update("Verifying", $0) } }
        try show(
            json: ["entries": .integer(count), "path": .string(path)],
            or: "Copied \(count.counting("entry", "entries")) to \(path), and verified the copy.")
        return .done
    }

    func configure() throws -> Outcome {
        guard words.first ?? "languages" == "languages" else {
            throw Problem("There is no setting \"\(words[0])\".", next: "The only one is: languages")
        }
        let wanted = try words.dropFirst().first.map(LanguageSetting.codes)
        let journal = try journal(wanted == nil ? .existing : .creatingIfNeeded)
        try wanted.map(journal.setLanguages)
        let value = try journal.languageCodes().joined(separator: ",")
        try show(json: ["languages": .string(value)], or: words.count == 1 ? value : "languages \(value)")
        return .done
    }
}
