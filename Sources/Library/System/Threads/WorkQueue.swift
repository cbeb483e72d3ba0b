/// Jobs that spare processors take on while this thread prepares more. Where there are none, this thread does them all.
package final class WorkQueue<Output: Sendable>: Sendable {
    package typealias Job = @Sendable () throws -> Output

    private struct State {
        /// Each with its index in `outcomes`.
        var waiting: [(index: Int, job: Job)] = []
        var outcomes: [Result<Output, any Error>?] = []
        var helperCount: Int = 0
        var isClosed: Bool = false
    }

    private static var mostHelpers: Int { min(RunningProcess.processorCount - 1, 3) }
    /// More would only hold memory.
    private static var mostWaiting: Int { 8 }

    private let state: Lock<State> = Lock(State())

    /// What the jobs returned, in the order in which `prepare` added them. A single job starts no thread.
    package static func run(_ prepare: (_ add: (@escaping Job) -> Void) throws -> Void) throws -> [Output] {
        let queue = WorkQueue()
        defer { queue.close() }
        try prepare(queue.add)
        while queue.doNextJob(waits: false) {}
        let outcomes = queue.state.update(when: { $0.outcomes.allSatisfy { $0 != nil } }) { $0.outcomes }
        return try outcomes.compactMap { try $0?.get() }
    }

    private func add(_ job: @escaping Job) {
        let waitingCount = state.update { state in
            state.waiting.append((state.outcomes.count, job))
            state.outcomes.append(nil)
            return state.waiting.count
        }
        if waitingCount > 1 { startHelper() }
        if waitingCount > Self.mostWaiting { doNextJob(waits: false) }
    }

    private func startHelper() {
        let isWanted = state.update { state in
            state.helperCount += 1
            return state.helperCount <= Self.mostHelpers
        }
        // If no thread can be had, the jobs are done all the same.
        if isWanted { _ = try? Worker { while self.doNextJob(waits: true) {} } }
    }

    /// False if there was none.
    @discardableResult
    private func doNextJob(waits: Bool) -> Bool {
        let next = state.update(when: { !waits || !$0.waiting.isEmpty || $0.isClosed }) { state in
            state.waiting.isEmpty ? nil : state.waiting.removeFirst()
        }
        guard let next else { return false }
        let outcome = Result(catching: next.job)
        state.update { $0.outcomes[next.index] = outcome }
        return true
    }

    private func close() {
        state.update { state in
            state.waiting = []
            state.isClosed = true
        }
    }
}
