import DaybookMessages
import DaybookModel
import DaybookStore
import DaybookSystem
import DaybookTerminal

extension Context {
    func check() throws -> Outcome {
        if let destination = options.rescuePath { return try rescue(into: destination) }
        let path = try journalFile()
        let report = try ProgressBar.during { bar in
            try CheckReport(opening: { try journal() }) { bar.update("Checking", $0) }
        }
        try show(json: report.json, or: report.lines(path: path, layout: layout))
        return Outcome(isPositive: report.isSound)
    }

    private func rescue(into destination: String) throws -> Outcome {
        guard destination != "-" else { throw UpkeepError.journalToStandardOutput }
        let rescue = try Rescue(journalAt: journalFile(), configuration: configuration())
        let report = try ProgressBar.during { bar in try rescue.run(into: destination) { bar.update("Rescuing", $0) } }
        try show(json: report.json(path: destination), or: report.lines(path: destination, layout: layout))
        return .done
    }

    func reindex() throws -> Outcome {
        let count = try ProgressBar.during { bar in try journal().repair.reindex { bar.update("Indexing", $0) } }
        try show(json: ["entries": .integer(count)], or: "Indexed \(count.counting("entry", "entries")).")
        return .done
    }

    func compact() throws -> Outcome {
        let journal = try journal()
        let before = FileSystem.status(of: journal.path)?.size ?? 0
        try ProgressBar.during { bar in try journal.repair.compact { bar.update("Compacting", $0) } }
        let after = FileSystem.status(of: journal.path)?.size ?? 0
        try show(
            json: ["bytes_before": .integer(before), "bytes": .integer(after)],
            or: "The journal took \(before.asFileSize), and now takes \(after.asFileSize).")
        return .done
    }

    func backUp() throws -> Outcome {
        guard let output = options.output else { throw UpkeepError.backupNeedsPath }
        guard output != "-" else { throw UpkeepError.journalToStandardOutput }
        let isFolder = output.hasSuffix("/") || FileSystem.status(of: output)?.isFolder == true
        let path = isFolder ? try datedBackupPath(in: output) : output
        let earlier = isFolder ? try latestBackupWithFiles(in: output) : nil
        let (count, files) = try ProgressBar.during { bar in
            try journalCaughtUp().repair.backUp(to: path, after: earlier) { bar.update("Verifying", $0) }
        }
        let beside = files.sound > 0 ? " and \(files.sound.counting("file")) to \(path).files" : ""
        try show(
            json: ["entries": .integer(count), "files": .integer(files.sound), "path": .string(path)],
            or: "Copied \(count.counting("entry", "entries")) to \(path)\(beside), and verified the copy.")
        let lost = files.missing.count + files.damaged.count
        guard lost > 0 else { return .done }
        Console.tell("Missing or damaged, here too: \(lost.counting("file")). To see which, run: \(program) check")
        return .negative
    }

    private func latestBackupWithFiles(in folder: String) throws -> String? {
        let ending = ".files"
        let paths = ((try? FileSystem.names(in: folder)) ?? []).filter { $0.hasSuffix(".db" + ending) }.map {
            folder + "/" + $0.dropLast(ending.count)
        }
        // A backup that shared the journal's own files would decay with them.
        let own = FileSystem.resolved(try journalPath())
        return paths.filter { FileSystem.resolved($0) != own }.max {
            FileSystem.status(of: $0)?.modifiedNanoseconds ?? 0 < FileSystem.status(of: $1)?.modifiedNanoseconds ?? 0
        }
    }

    /// FOLDER/journal-2024-03-05.db, with a number after the day if that name is taken.
    private func datedBackupPath(in folder: String) throws -> String {
        let name = FileSystem.name(of: try journalPath())
        let stem = folder + (folder.hasSuffix("/") ? "" : "/") + name.dropLast(name.hasSuffix(".db") ? 3 : 0)
        var path = "\(stem)-\(clock.today.iso).db"
        for number in 2... {
            guard FileSystem.linkStatus(of: path) != nil else { break }
            path = "\(stem)-\(clock.today.iso)-\(number).db"
        }
        return path
    }
}
