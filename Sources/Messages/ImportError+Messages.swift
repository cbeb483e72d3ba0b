import DaybookFormats
import DaybookModel

extension ImportError: Worded {
    var message: Message {
        switch self {
        case .foreign(let format, let source):
            Message("\(source) is \(format.name), which Daybook does not read.", next: format.advice)
        case .unknownFormat(let file):
            Message(
                "Cannot tell what format \(file) is in.",
                next: "Name it with --format, such as jsonl, json, jrnl, csv or markdown (also for plain text).")
        case .binary(let file):
            Message(
                "\(file) is neither text nor a format that Daybook reads.",
                next: "Check the path. If an app wrote it, export the entries from that app. "
                    + "For UTF-16 without a byte-order mark, add --encoding utf-16le.")
        case .nothingToRead(let folder, let dataFile):
            Message(
                "\(folder) has no notes, and no export that Daybook reads as a whole.",
                next: dataFile.map { "Name the files to import, such as \($0), unpacking them first if need be." }
                    ?? "Check the path. Notes must end in .md, .markdown, .txt, .org or .wiki.")
        case .notInFormat(let format, let source):
            Message("\(source) is not \(format.sourceName).", next: "Leave out --format to have it recognised.")
        case .journalNeedsPath(let file):
            Message(
                "\(file) is a Daybook journal, which can only be merged from a file of its own.",
                next: "Give the path of that file, unpacking or saving it first if need be.")
        case .unknownZone(let name):
            Message(
                "There is no time zone \(name.quoted).",
                next: "Give a name such as Europe/Vienna, which needs the package tzdata, or an offset such as +09:00.")
        case .nestedArchive(let file):
            Message("\(file) is an archive inside an archive.", next: "Unpack the outer one first.")
        case .archiveHasPassword(let file):
            Message("\(file) has a password.", next: "Unpack it, then import the folder.")
        case .damagedArchive(let file):
            Message("The archive \(file) is damaged or cut short.", next: "Copy or export it again.")
        case .unpacksTooLarge(let file):
            Message("\(file) unpacks to more than the limit of 2 GiB.", next: "Export the journal in smaller parts.")
        case .archiveExpandsTooMuch(let file):
            Message(
                "\(file) unpacks to more than 64 MiB and to more than 100 times its size, which is the limit.",
                next: "If you trust it, unpack it and import the folder.")
        case .tooLargeToFollow(let file):
            Message(
                "\(file) is larger than the limit of 64 MiB for a followed file.",
                next: "Split it, or move it out of the folder and import it.")
        case .damagedDatabase(let file):
            Message(
                "The database \(file) is damaged or cut short.",
                next: "Close the app that uses it, then copy it again together with its -wal file.")
        case .encryptedExport(let format):
            Message("The entries are encrypted.", next: "Export them from \(format.appName) again, decrypted.")
        case .undecodable(let fault, let file):
            Message(
                "\(file): \(fault.message.cause)",
                next: "Save that file as UTF-8. Or, if all the text is in one other encoding, name it: "
                    + "--encoding windows-1252 for Excel's old CSV, or another such as windows-1251 or shift_jis.")
        case .notJSON:
            Message(
                "The file does not start with a JSON list or object.",
                next: "Remove what stands before the first [ or {.")
        case .brokenXML:
            Message("The XML is broken or cut short.", next: "Mend that line, or copy or export the file again.")
        case .tooManyAttributes(let limit):
            Message(
                "An HTML or XML tag has more than \(limit) attributes.",
                next: "Shorten that tag, or add its closing > if that is missing.")
        case .tooMuchMarkup:
            Message(
                "The note's HTML has more than the limit of 1,000,000 tags, attributes and entities.",
                next: "Split that note in its app, or leave it out, and export again.")
        case .tooManySharedMarks:
            Message(
                "More than the limit of 1,000 tags and fields stand above the entries, and each would get them all.",
                next: "Move them to a note of their own.")
        case .tooManyValues:
            Message("The record has more than the limit of 1,000,000 values.", next: "Shorten it, or remove it.")
        case .brokenYAML:
            Message("The YAML is broken or cut short.", next: "Mend the file, or copy it again.")
        case .unclosedQuote:
            Message(
                "A quote opens a cell and does not close it.",
                next: "Close it, write each quote inside the cell twice, and try again.")
        case .noHeaderRow(let file):
            Message("\(file) has no row of column names.", next: "Start it with a row such as: date,title,text")
        case .noJrnlDates:
            Message(
                "No entry opens with a full date that Daybook can read, such as [2024-03-25 18:05].",
                next: "Run `jrnl --format json > journal.json`, then import that file.")
        case .noSuchTable(let name, let known):
            Message("There is no table called \(name.quoted).", next: "Choose one of: \(known.listed).")
        case .noDatedTable(let known):
            Message(
                "No table in it has dated entries.",
                next: known.isEmpty
                    ? "Check that it is the right file." : "Use --table and --date-field. It has: \(known.listed).")
        case .noSuchField(let name, let known):
            Message("There is no field called \(name.quoted).", next: "Choose one of: \(known.listed).")
        case .noDateField(let known):
            Message("No field holds a date.", next: "Add one, or name it with --date-field. Found: \(known.listed).")
        case .recordIsNoObject:
            Message(
                "The record is not a JSON object.", next: #"Write each entry as {"date": "2024-03-25", "body": "…"}."#)
        case .recordHasNoDate:
            Message("The record has no date.", next: "Give it one, or remove it, and try again.")
        case .textHasNoDate:
            Message("The text has no date.", next: "Start it with a heading such as \"# 2024-03-25\".")
        case .missingField(let name, let format):
            Message("The entry has no \(name).", next: "Export the journal from \(format.appName) again.")
        case .fieldIsNoText(let role):
            Message("The record's \(role) is not text.", next: "Make it a string, or choose another field.")
        case .richText:
            Message(
                "The text is in RTF, which Daybook does not read.",
                next: "Name a field with plain text with --text-field, or export from the app.")
        case .emptyUUID:
            Message("The note's uuid is empty.", next: "Remove that line to import it as a new entry.")
        case .danglingLink:
            Message("A link leads to no item.", next: "Export the data from Realm Studio again.")
        case .unreadableDate(let text):
            Message("Cannot read \(text.quoted) as a date.", next: "Write it as 2024-03-25 or 2024-03-25 18:05.")
        case .ambiguousDate(let text):
            Message(
                "In \(text.quoted) either number could be the month, and no other date settles it.",
                next: "Add --date-order dmy if the day comes first, or --date-order mdy if the month does.")
        case .dateAgainstOrder(let text, let order, let proof):
            Message(
                "The date \(text.quoted) cannot be read \(order == .dayFirst ? "day first" : "month first"), "
                    + (proof.map { "as \($0.quoted) is." } ?? "as --date-order says."),
                next: "Write all dates in one order, or as 2024-03-25, and try again.")
        case .dateOutsideCalendar:
            Message("The date is outside the years 1 to 9999.", next: "Correct it and try again.")
        }
    }
}

extension ImportFormat {
    fileprivate var sourceName: String {
        switch self {
        case .coredata, .daybook: "an SQLite database"
        default: "an export from \(appName)"
        }
    }

    fileprivate var appName: String {
        switch self {
        case .dayone, .dayoneClassic: "Day One"
        case .appleJournal: "Apple Journal"
        case .keep: "Google Keep"
        case .tiddlywiki: "TiddlyWiki"
        case .standardNotes: "Standard Notes"
        case .rednotebook: "RedNotebook"
        default: rawValue.prefix(1).uppercased() + rawValue.dropFirst()
        }
    }
}

extension ForeignFormat {
    fileprivate var name: String {
        switch self {
        case .appleJournalDatabase: "Apple Journal's own database"
        case .realm: "a Realm database"
        case .spreadsheet: "a spreadsheet or office document"
        case .document: "a PDF or RTF document"
        case .webPage: "an HTML page"
        case .xml: "an XML file"
        case .sqlite: "an SQLite database from neither Daybook nor an app that it knows"
        case .gpg: "encrypted with GnuPG"
        case .otherArchive: "a 7-Zip or RAR archive"
        }
    }

    fileprivate var advice: String {
        switch self {
        case .appleJournalDatabase: "Export the entries from the app, and import that zip file or folder."
        case .realm: "Open it in Realm Studio, save the data as JSON, and import that file."
        case .spreadsheet: "Save it as CSV or as plain text, and import that file."
        case .document: "Save it as plain text, and import that file."
        case .webPage, .xml:
            "Convert it to Markdown files, or to CSV or JSON with a date and a text for each entry, and import that."
        case .sqlite: "Pipe a table in: sqlite3 -json FILE 'SELECT * FROM notes' | daybook import -"
        case .gpg: "Pipe it in: gpg --decrypt FILE | daybook import -"
        case .otherArchive: "Unpack it, then import the folder."
        }
    }
}

extension [String] {
    fileprivate var listed: String { prefix(20).map(\.quoted).joined(separator: ", ") }
}
