import DaybookSystem
import DaybookText

/// Where a model comes from.
package enum ModelSource: Equatable, Sendable {
    case published(PublishedModel)
    /// The absolute path of a folder in the layout of Sentence Transformers.
    case folder(String)

    /// Reads what a user typed.
    package init(typed text: String) throws {
        if let model = PublishedModel(named: text) {
            self = .published(model)
        } else if FileSystem.status(of: text)?.isFolder == true {
            self = .folder(FileSystem.resolved(text))
        } else {
            throw ModelError.unknown(name: text)
        }
    }

    /// Reads `name` back.
    package init(stored name: String) throws {
        guard let model = PublishedModel(named: name) else {
            guard name.hasPrefix("/") else { throw ModelError.unknown(name: name) }
            self = .folder(name)
            return
        }
        self = .published(model)
    }

    package var name: String {
        switch self {
        case .published(let model): model.repository
        case .folder(let path): path
        }
    }

    /// Safe as a file's name, and different for each source.
    var fileName: String {
        switch self {
        case .published(let model): "\(model.name)-\(model.commit.prefix(8))"
        case .folder(let path): "folder-" + String(path.utf8.reduce(FNV.start, FNV.adding), radix: 16)
        }
    }
}
