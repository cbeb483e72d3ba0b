import DaybookSystem

extension SystemError: Worded {
    var message: Message {
        switch self {
        case .failed(let action, let path, let number):
            Message("Cannot \(action.verb) \(path): \(number.text.lowercased()).", next: number.reason.advice)
        case .alreadyExists(let path):
            Message(
                "\(path) exists already, and was left as it is.", next: "Choose another name, or move it away first.")
        case .cannotStartThread:
            Message("Cannot start a second thread.", next: "Close other programs and try again.")
        case .missingLibrary(let file, let package):
            Message("The library \(file) is missing or broken.", next: "Install the package \(package) and try again.")
        }
    }
}

extension SystemError.Action {
    fileprivate var verb: String {
        switch self {
        case .open: "open"
        case .read: "read"
        case .write: "write"
        case .create: "create"
        case .createFolder: "create the folder"
        case .createFolderIn: "create a folder in"
        case .remove: "remove"
        case .run: "run"
        }
    }
}

extension ErrorNumber.Reason {
    fileprivate var advice: String {
        switch self {
        case .notFound: "Check the path and try again."
        case .exists: "Choose another name, or move what is there away."
        case .notPermitted: "Check its permissions, or choose another place."
        case .noRoom: "Free some space and try again."
        case .isFolder: "Name a file instead of a folder."
        case .closedPipe, .other: "Check the disk and try again."
        }
    }
}
