import DaybookSystem
import DaybookText

/// The folder of prepared models. Each is one file, with a note beside it of when its checksum last held.
package struct ModelCache: Sendable {
    package enum Step: Equatable, Sendable {
        case waitingForAnotherProcess
        case downloading(bytes: Int, of: Int)
        case preparing
    }

    private let location: String?

    package init(folder: String) {
        location = folder
    }

    package init(environment: [String: String]) {
        location = UserFolders(environment: environment).cache.map { $0 + "/models" }
    }

    package func folder() throws -> String {
        guard let location else { throw ModelError.noCacheFolder }
        return location
    }

    package func path(of source: ModelSource) throws -> String { "\(try folder())/\(source.fileName).model" }

    /// Maps the model. Its whole file is checked only if that has been touched since the last check.
    package func open(_ source: ModelSource, checkingAnyway: Bool = false) throws -> EmbeddingModel {
        let path = try path(of: source)
        guard let status = FileSystem.status(of: path) else { throw ModelError.missing(name: source.name, path: path) }
        let damaged = ModelError.damaged(name: source.name, path: path)
        let file = try MappedFile(path: path)
        let stamp = Array("\(status.size) \(status.inode) \(status.changedNanoseconds)\n".utf8)
        let stampPath = path + ".checked"
        if checkingAnyway || (try? File(reading: stampPath).read(upTo: 100)) != stamp {
            try? FileSystem.remove(stampPath)
            guard try ModelFile.isIntact(file.bytes) else { throw damaged }
            // In a folder that cannot be written, each search checks again.
            try? File(creating: stampPath).write(stamp)
        }
        guard let model = try? EmbeddingModel(file) else { throw damaged }
        return model
    }

    /// Downloads or reads the model, and prepares it. It replaces any that is there.
    package func install(_ source: ModelSource, from hub: ModelHub, progress: (Step) -> Void = { _ in }) throws
        -> EmbeddingModel
    {
        let folder = try folder()
        try FileSystem.createFolder(folder)
        let lock = try File(reading: folder)
        defer { withExtendedLifetime(lock) {} }
        while !lock.lockIfFree() {
            progress(.waitingForAnotherProcess)
            RunningProcess.sleep(milliseconds: 100)
        }
        switch source {
        case .folder(let files):
            try prepare(source, from: files, progress: progress)
        case .published(let model):
            // The other process may have fetched this very model.
            if let installed = try? open(source, checkingAnyway: true) { return installed }
            let files = "\(folder)/\(source.fileName).download"
            try hub.download(model, into: files) { progress(.downloading(bytes: $0, of: model.size)) }
            try prepare(source, from: files, progress: progress)
            try FileSystem.remove(files)
        }
        return try open(source)
    }

    private func prepare(_ source: ModelSource, from files: String, progress: (Step) -> Void) throws {
        progress(.preparing)
        do {
            try Staging.publish(at: path(of: source), replacing: true) {
                try ModelPreparer(ModelFolder(path: files)).write(to: $0)
            }
        } catch let flaw as ModelError.Flaw {
            throw ModelError.unusableFolder(path: files, flaw)
        }
    }
}
