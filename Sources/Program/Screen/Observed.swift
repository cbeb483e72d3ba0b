import Observation
import Synchronization

/// Draws part of the screen again only when something that it read last time has changed.
final class Observed: Sendable {
    private let hasChanged: Atomic<Bool> = Atomic(true)

    func drawIfChanged(_ draw: () -> Void) {
        guard hasChanged.exchange(false, ordering: .relaxed) else { return }
        withObservationTracking(draw) { self.hasChanged.store(true, ordering: .relaxed) }
    }
}
