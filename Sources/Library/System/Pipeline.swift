import Glibc

/// Produces items on a second thread while this one consumes them, with few in hand at a time.
package final class Pipeline<Item> {
    package typealias Send = (Item) throws -> Void

    private let lock: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)
    private let changed: UnsafeMutablePointer<pthread_cond_t> = .allocate(capacity: 1)
    // Guarded by `lock`.
    private var items: [Item] = []
    private var outcome: Result<Void, any Error>?
    private var isAbandoned: Bool = false

    /// The two closures must share nothing that changes. An error on either side ends both.
    package static func run(produce: @escaping (Send) throws -> Void, consume: (Item) throws -> Void) throws {
        let pipeline = Pipeline()
        defer { pipeline.update { pipeline.isAbandoned = true } }
        // Nobody waits for the producer, since it may be blocked on a pipe when the consumer fails.
        _ = try Background {
            let outcome = Result { try produce(pipeline.send) }
            pipeline.update { pipeline.outcome = outcome }
        }
        while let item = try pipeline.receive() { try consume(item) }
    }

    private init() {
        pthread_mutex_init(lock, nil)
        pthread_cond_init(changed, nil)
    }

    deinit {
        lock.deallocate()
        changed.deallocate()
    }

    private func send(_ item: Item) throws {
        try update(when: items.count < 4 || isAbandoned) {
            if isAbandoned { throw Cancelled() }
            items.append(item)
        }
    }

    private func receive() throws -> Item? {
        try update(when: !items.isEmpty || outcome != nil) {
            try outcome?.get()
            return items.isEmpty ? nil : items.removeFirst()
        }
    }

    private func update<Value>(when isReady: @autoclosure () -> Bool = true, _ body: () throws -> Value) rethrows
        -> Value
    {
        pthread_mutex_lock(lock)
        defer {
            pthread_cond_broadcast(changed)
            pthread_mutex_unlock(lock)
        }
        while !isReady() { pthread_cond_wait(changed, lock) }
        return try body()
    }
}
