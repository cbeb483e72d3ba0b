/// A value that one thread at a time may use, and that a thread can wait on.
package final class Lock<State>: @unchecked Sendable {
    private let condition: Platform.Condition = Platform.Condition()
    private var state: State

    package init(_ state: sending State) {
        self.state = state
    }

    /// Waits until the state is ready. Other threads that wait look again afterwards.
    package func update<Value>(when isReady: (State) -> Bool = { _ in true }, _ body: (inout State) throws -> Value)
        rethrows -> Value
    {
        condition.lock()
        defer { condition.announceAndUnlock() }
        while !isReady(state) { condition.wait() }
        return try body(&state)
    }
}
