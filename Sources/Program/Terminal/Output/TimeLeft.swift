import DaybookSystem

/// Guesses how long a job will still take, from its pace since it first reported.
package final class TimeLeft {
    /// In milliseconds. Before that the pace says little.
    private static let warmUp: Double = 1000

    private var first: (time: Double, fraction: Double)?

    package init() {}

    /// Such as "Embedding, about 3 min left".
    package func label(_ activity: String, at fraction: Double, now: Double = RunningProcess.milliseconds) -> String {
        let first = self.first ?? (now, fraction)
        self.first = first
        guard now - first.time >= Self.warmUp, fraction > first.fraction else { return activity }
        let seconds = (now - first.time) / 1000 * (1 - fraction) / (fraction - first.fraction)
        return "\(activity), about \(Self.rounded(seconds: Int(min(max(seconds, 0), 1e9)))) left"
    }

    private static func rounded(seconds: Int) -> String {
        switch seconds {
        case ..<90: "\(seconds / 5 * 5 + 5) s"
        case ..<5400: "\((seconds + 30) / 60) min"
        default: "\((seconds + 1800) / 3600) h"
        }
    }
}
