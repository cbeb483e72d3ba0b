/// Unchecked work on a second thread. Each use is on its way to `Worker`.
package final class Background {
    private let worker: Worker<Void>

    package init(_ work: @escaping () -> Void) throws {
        nonisolated(unsafe) let work = work
        worker = try Worker { work() }
    }

    package func wait() {
        try? worker.wait()
    }
}
