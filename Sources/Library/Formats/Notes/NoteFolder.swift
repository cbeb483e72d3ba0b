/// The notes among a folder's files.
struct NoteFolder {
    static let suffixes: [String] = ["md", "txt", "markdown", "mdown", "mkd", "text", "org", "wiki"]

    let settings: NoteSettings
    private(set) var notes: [InputFile] = []
    private(set) var templates: [InputFile] = []
    private(set) var others: [InputFile] = []

    init(_ files: [InputFile]) {
        settings = NoteSettings(files)
        for file in files {
            switch settings.role(of: file) {
            case .note: notes.append(file)
            case .template: templates.append(file)
            case .other: others.append(file)
            case .hidden: break
            }
        }
    }

    init(settings: NoteSettings) {
        self.settings = settings
    }

    init(single note: InputFile, settings: NoteSettings = NoteSettings()) {
        self.settings = settings
        notes = [note]
    }
}
