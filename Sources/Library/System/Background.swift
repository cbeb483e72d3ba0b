import Glibc

/// Work on a second thread. It must share nothing that changes until `wait` has returned.
package final class Background {
    private final class Job {
        let work: () -> Void

        init(_ work: @escaping () -> Void) {
            self.work = work
        }
    }

    private var thread: pthread_t?

    /// The thread owns the job, and releases it when it ends.
    package init(_ work: @escaping () -> Void) throws {
        var started = pthread_t()
        let job = Unmanaged.passRetained(Job(work))
        let code = pthread_create(
            &started, nil,
            { context in
                if let context { Unmanaged<Job>.fromOpaque(context).takeRetainedValue().work() }
                return nil
            }, job.toOpaque())
        guard code == 0 else {
            job.release()
            throw SystemError.cannotStartThread
        }
        thread = started
    }

    /// If nobody has waited, the thread runs on by itself.
    deinit {
        if let thread { pthread_detach(thread) }
    }

    package func wait() {
        if let thread { pthread_join(thread, nil) }
        thread = nil
    }
}
