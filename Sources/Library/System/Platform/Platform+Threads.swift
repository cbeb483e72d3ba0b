import CDaybookLinux
import Glibc

extension Platform {
    /// Runs on by itself once started.
    static func startThread(_ work: @escaping @Sendable () -> Void) throws(ErrorNumber) {
        final class Job {
            let work: () -> Void

            init(_ work: @escaping () -> Void) { self.work = work }
        }
        // The thread owns the job, and releases it when it ends.
        let job = Unmanaged.passRetained(Job(work))
        let code = linux_start_thread(
            { context in
                if let context { Unmanaged<Job>.fromOpaque(context).takeRetainedValue().work() }
                return nil
            }, job.toOpaque())
        guard code == 0 else {
            job.release()
            throw ErrorNumber(code)
        }
    }

    /// A mutex with its condition variable.
    final class Condition {
        private let mutex: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)
        private let changed: UnsafeMutablePointer<pthread_cond_t> = .allocate(capacity: 1)

        init() {
            pthread_mutex_init(mutex, nil)
            pthread_cond_init(changed, nil)
        }

        deinit {
            mutex.deallocate()
            changed.deallocate()
        }

        func lock() { pthread_mutex_lock(mutex) }

        func wait() { pthread_cond_wait(changed, mutex) }

        func announceAndUnlock() {
            pthread_cond_broadcast(changed)
            pthread_mutex_unlock(mutex)
        }
    }
}
