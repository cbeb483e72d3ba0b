import CDaybookCurl
import DaybookSystem

/// Downloads a model's files. This is the only code in Daybook that uses the network, and it sends nothing but their
/// addresses.
package struct ModelHub: Sendable {
    package let address: String
    private let certificates: String?

    /// Honours the variables that the hub's own clients and curl do. libcurl reads the proxy variables itself.
    package init(environment: [String: String]) {
        let given = environment.filter { !$0.value.isEmpty }
        let endpoint = given["HF_ENDPOINT"] ?? "https://huggingface.co"
        address = endpoint.hasSuffix("/") ? String(endpoint.dropLast()) : endpoint
        certificates = given["CURL_CA_BUNDLE"] ?? given["SSL_CERT_FILE"]
    }

    /// Fills `folder` with checked files, going on from what an earlier try left there.
    package func download(_ model: PublishedModel, into folder: String, progress: (_ bytes: Int) -> Void) throws {
        try SharedLibrary(curl_shim_library()).require()
        var finished = 0
        for file in model.files {
            let url = "\(address)/\(model.repository)/resolve/\(model.commit)/\(file.path)"
            let path = folder + "/" + file.path
            try FileSystem.createFolder(FileSystem.folder(of: path))
            // What was left may be the part that is wrong, so that earns a second try from the start.
            let tries = FileSystem.status(of: path) == nil ? 1 : 2
            let isSound = try (0..<tries).contains { _ in
                try fetch(file, from: url, to: path) { progress(finished + $0) }
            }
            guard isSound else { throw ModelError.wrongChecksum(url: url) }
            finished += file.size
        }
    }

    /// Returns false, and leaves nothing, if the result is not the pinned file.
    private func fetch(_ file: PublishedModel.File, from url: String, to path: String, progress: (Int) -> Void) throws
        -> Bool
    {
        if FileSystem.status(of: path)?.size ?? 0 < file.size {
            var isTooLong = false
            let result = transfer(url, to: path) { size in
                isTooLong = size > file.size
                if !isTooLong { progress(size) }
                return !isTooLong
            }
            if result.write_error != 0 { throw SystemError.failed(.write, path: path, ErrorNumber(result.write_error)) }
            if result.status >= 400 { throw ModelError.refused(url: url, status: result.status) }
            guard result.is_done || result.cannot_resume || isTooLong else {
                throw ModelError.unreachable(url: url, reason: result.reason.map { String(cString: $0) } ?? "")
            }
        }
        if try SHA256.ofFile(at: path) == file.sha256 { return true }
        try FileSystem.remove(path)
        return false
    }

    /// libcurl borrows the closure until it returns.
    private func transfer(_ url: String, to path: String, watch: (_ size: Int) -> Bool) -> curl_shim_result {
        typealias Watcher = (Int) -> Bool
        return withoutActuallyEscaping(watch) { watch in
            var watcher: Watcher = watch
            return withUnsafeMutablePointer(to: &watcher) { context in
                curl_shim_get(
                    url, path, certificates,
                    { context, size in context?.assumingMemoryBound(to: Watcher.self).pointee(size) ?? false }, context)
            }
        }
    }
}
