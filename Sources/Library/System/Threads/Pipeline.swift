/// Produces items on a second thread while this one consumes them, with few in hand at a time.
package struct Pipeline<Item: Sendable>: Sendable {
    package typealias Send = (Item) throws -> Void

    private struct State {
        var items: [Item] = []
        var outcome: Result<Void, any Error>?
        var isAbandoned: Bool = false
    }

    private static var mostInHand: Int { 4 }

    private let state: Lock<State> = Lock(State())

    /// An error on either side ends both.
    package static func run(produce: @escaping @Sendable (Send) throws -> Void, consume: (Item) throws -> Void)
        throws
    {
        let pipeline = Pipeline()
        defer { pipeline.state.update { $0.isAbandoned = true } }
        // Nobody waits for the producer, since it may be blocked on a slow file when the consumer fails.
        _ = try Worker {
            let outcome = Result { try produce(pipeline.send) }
            pipeline.state.update { $0.outcome = outcome }
        }
        while let item = try pipeline.receive() { try consume(item) }
    }

    private func send(_ item: Item) throws {
        try state.update(when: { $0.items.count < Self.mostInHand || $0.isAbandoned }) { state in
            if state.isAbandoned { throw Cancelled() }
            state.items.append(item)
        }
    }

    private func receive() throws -> Item? {
        try state.update(when: { !$0.items.isEmpty || $0.outcome != nil }) { state in
            try state.outcome?.get()
            return state.items.isEmpty ? nil : state.items.removeFirst()
        }
    }
}
