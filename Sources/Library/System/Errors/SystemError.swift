/// Something that the operating system could not do.
package enum SystemError: Fact, Equatable {
    package enum Action: Sendable {
        case open, read, write, create, createFolder, createFolderIn, remove, run
    }

    case failed(Action, path: String, ErrorNumber)
    case alreadyExists(path: String)
    case cannotStartThread
    case missingLibrary(file: String, package: String)

    package var kind: ErrorKind {
        switch self {
        case .failed(_, _, let number): number.reason == .closedPipe ? .closedPipe : .system
        case .alreadyExists: .badInput
        case .cannotStartThread, .missingLibrary: .system
        }
    }

    /// Makes a call to the platform, and says what it was for if it fails.
    static func attempt<Value>(_ action: Action, _ path: String, _ call: () throws -> Value) throws -> Value {
        do {
            return try call()
        } catch let number as ErrorNumber {
            throw failed(action, path: path, number)
        }
    }
}

/// A value of `errno`.
package struct ErrorNumber: Error, Equatable {
    /// The groups that call for different next steps.
    package enum Reason: Sendable {
        case notFound, exists, notPermitted, noRoom, isFolder, closedPipe, other
    }

    package let code: Int32

    package init(_ code: Int32) {
        self.code = code
    }
}
