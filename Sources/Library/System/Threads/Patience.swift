/// Runs work that may never return, such as reading a dead network mount, on a thread that can be left behind.
package enum Patience {
    /// Tells the waiting thread that the work is getting on.
    package typealias Heartbeat = @Sendable () -> Void

    /// Nil if `milliseconds` pass with neither a heartbeat nor the end. The work then runs on by itself.
    package static func run<Value: Sendable>(
        waiting milliseconds: Int, _ work: @escaping @Sendable (Heartbeat) throws -> Value
    ) throws -> Value? {
        let (beat, end): (UInt8, UInt8) = (0, 1)
        let ends = try SystemError.attempt(.open, "a pipe") { try Platform.pipe() }
        let listening = File(descriptor: ends.reading, name: "a pipe", isOwned: true)
        let telling = File(descriptor: ends.writing, name: "a pipe", isOwned: true)
        let worker = try Worker {
            // While the thread holds the other end too, telling cannot raise SIGPIPE.
            defer { withExtendedLifetime(listening) { try? telling.write([end]) } }
            return try work { try? telling.write([beat]) }
        }
        while listening.hasInput(withinMilliseconds: milliseconds) {
            if try listening.read(upTo: 256).last != beat { return try worker.wait() }
        }
        return nil
    }
}
