/// Work on a second thread. If nobody waits for it, it runs on by itself.
package struct Worker<Value: Sendable>: Sendable {
    private let outcome: Lock<Result<Value, any Error>?> = Lock(nil)

    package init(_ work: @escaping @Sendable () throws -> Value) throws {
        do {
            try Platform.startThread { [outcome] in
                let result = Result(catching: work)
                outcome.update { $0 = result }
            }
        } catch {
            throw SystemError.cannotStartThread
        }
    }

    /// What the work returned or threw.
    package func wait() throws -> Value {
        while true {
            if let result = outcome.update(when: { $0 != nil }, { $0 }) { return try result.get() }
        }
    }
}
