import DaybookSystem

/// A bar on standard error, if that is a terminal and the job turns out to take a while.
package final class ProgressBar {
    private let isVisible: Bool = File.standardError.isTerminal
    private var nextDraw: Double = RunningProcess.milliseconds + 200
    private var isDrawn: Bool = false

    /// The bar is gone again when this returns.
    package static func during<Result>(_ job: (ProgressBar) throws -> Result) rethrows -> Result {
        let bar = ProgressBar()
        defer { if bar.isDrawn { try? File.standardError.write("\r\u{1B}[K") } }
        return try job(bar)
    }

    package func update(_ activity: String, _ fraction: Double) {
        guard isVisible, RunningProcess.milliseconds >= nextDraw else { return }
        (nextDraw, isDrawn) = (RunningProcess.milliseconds + 80, true)
        let percent = fraction.isFinite ? Int(min(max(fraction, 0), 1) * 100) : 0
        let bar = String(repeating: "█", count: percent / 5) + String(repeating: "░", count: 20 - percent / 5)
        try? File.standardError.write("\r\(activity) \(bar) \(percent)%\u{1B}[K")
    }
}
