import DaybookFormats

extension ExportError: Worded {
    var message: Message {
        switch self {
        case .needsFolder(let format):
            Message(
                "The format \(format.rawValue) is a folder of files.", next: "Name a new folder with --output PATH.")
        }
    }
}
