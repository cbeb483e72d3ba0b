import DaybookAttachments
import DaybookMessages
import DaybookModel
import DaybookPictures
import DaybookStore
import DaybookSystem
import DaybookTerminal

// The text in pictures and PDFs.
extension Context {
    /// `config ocr`, with or without a value.
    func configureOCR() throws -> Outcome {
        let value = words.dropFirst().first
        if let value, !["on", "off"].contains(value) { throw FileError.notOnOrOff(value) }
        let journal = try journal(value == "on" ? .creatingIfNeeded : .existing)
        if value == "off" {
            try ProgressBar.during { bar in try journal.fileTexts.turnOff { bar.update("Erasing", $0) } }
        }
        guard try value == "on" || journal.fileTexts.isOn() else {
            try show(json: ["ocr": .bool(false)], or: "The text in pictures and PDFs is not read.")
            return .done
        }
        let reading = try TextReading(journal, environment: environment)
        if value == "on" {
            try journal.fileTexts.turnOn()
            try read(reading.unread(), with: reading)
        }
        let all = try journal.files.named().count(where: \.file.isDecodable)
        let unread = try reading.unread().count
        let next = unread > 0 ? " To read the others, run: \(program) config ocr on" : ""
        try show(
            json: ["ocr": .bool(true), "read": .integer(all - unread), "unread": .integer(unread)],
            or: "The text in pictures and PDFs is searched. Read so far: \((all - unread).grouped) of \(all.grouped)."
                + next)
        return .done
    }

    /// After files have come in: these, or any. They are saved already, so a failure here is only told.
    func readNewText(in journal: Journal, among files: [AttachedFile]? = nil) {
        do {
            guard files?.isEmpty != true, try journal.fileTexts.isOn() else { return }
            let reading = try TextReading(journal, environment: environment)
            let unread = try reading.unread(among: files)
            if !unread.isEmpty { try read(unread, with: reading) }
        } catch {
            Console.tell("The text in the files was not read. " + Message(error).naming(program).sentences)
        }
    }

    private func read(_ files: [AttachedFile], with reading: TextReading) throws {
        if files.count > 20 && File.standardError.isTerminal {
            Console.tell("You can stop this with Ctrl-C, and go on later with: \(program) config ocr on")
        }
        let timeLeft = TimeLeft()
        let report = try ProgressBar.during { bar in
            try reading.read(files) { bar.update(timeLeft.label("Reading pictures", at: $0), $0) }
        }
        if !report.unreadable.isEmpty {
            let names = report.unreadable.prefix(3).joined(separator: "; ")
            Console.tell("Files that cannot be read: \(report.unreadable.count.grouped) (\(names)).")
        }
        if !report.missingPackages.isEmpty {
            Console.tell("To read more, install: " + report.missingPackages.sorted().joined(separator: " "))
        }
    }
}
