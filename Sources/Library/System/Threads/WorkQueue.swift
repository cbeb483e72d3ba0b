/// Jobs that spare processors take on while this thread prepares more. Where there are none, this thread does them all.
package final class WorkQueue<Output: Sendable>: Sendable {
    /// `thread` is zero for the one that adds the jobs, and always below `mostThreads`.
    package typealias Job = @Sendable (_ thread: Int) throws -> Output

    private struct State {
        /// Each with its index in `outcomes`.
        var waiting: [(index: Int, job: Job)] = []
        var outcomes: [Result<Output, any Error>?] = []
        var helperCount: Int = 0
        var isClosed: Bool = false
    }

    package static var mostThreads: Int { 4 }

    private let state: Lock<State> = Lock(State())
    private let mostWaiting: Int

    /// Call `close` when it is no longer needed. Past `mostWaiting` jobs, the thread that adds one does one too.
    package init(mostWaiting: Int = 8) {
        self.mostWaiting = mostWaiting
    }

    /// What the jobs returned, in the order in which `prepare` added them. A single job starts no thread.
    package static func run(_ prepare: (_ add: (@escaping Job) -> Void) throws -> Void) throws -> [Output] {
        let queue = WorkQueue()
        defer { queue.close() }
        try prepare(queue.add)
        return try queue.outputs()
    }

    /// Waits for all the jobs.
    package func outputs() throws -> [Output] {
        while doNextJob(on: 0) {}
        let outcomes = state.update(when: { $0.outcomes.allSatisfy { $0 != nil } }) { $0.outcomes }
        return try outcomes.compactMap { try $0?.get() }
    }

    /// Drops the jobs that have not begun, and lets the helpers end.
    package func close() {
        state.update { state in
            state.waiting = []
            state.isClosed = true
        }
    }

    package func add(_ job: @escaping Job) {
        let waitingCount = state.update { state in
            state.waiting.append((state.outcomes.count, job))
            state.outcomes.append(nil)
            return state.waiting.count
        }
        if waitingCount > 1 { startHelper() }
        if waitingCount > mostWaiting { doNextJob(on: 0) }
    }

    private func startHelper() {
        let thread = state.update { state in
            state.helperCount += 1
            return state.helperCount
        }
        guard thread < Self.mostThreads, thread < RunningProcess.processorCount else { return }
        // If no thread can be had, the jobs are done all the same.
        _ = try? Worker { while self.doNextJob(on: thread) {} }
    }

    /// False if there was none. A helper waits for one until the queue is closed.
    @discardableResult
    private func doNextJob(on thread: Int) -> Bool {
        let next = state.update(when: { thread == 0 || !$0.waiting.isEmpty || $0.isClosed }) { state in
            state.waiting.isEmpty ? nil : state.waiting.removeFirst()
        }
        guard let next else { return false }
        let outcome = Result { try next.job(thread) }
        state.update { $0.outcomes[next.index] = outcome }
        return true
    }
}
