import DaybookSystem
import Foundation
import Testing

@Suite struct WorkerTests {
    @Test func aWorkerMayUseEveryProcessorThatItsCallerMay() throws {
        let before = try allowedProcessors()
        let hasStarted = DispatchSemaphore(value: 0)
        let worker = try Worker {
            hasStarted.wait()
            return try allowedProcessors()
        }
        hasStarted.signal()
        #expect(try worker.wait() == before)
        #expect(try allowedProcessors() == before)
    }

    private func allowedProcessors() throws -> String {
        let file = try #require(FileHandle(forReadingAtPath: "/proc/thread-self/status"))
        let lines = String(decoding: try file.readToEnd() ?? Data(), as: UTF8.self).split(separator: "\n")
        return String(try #require(lines.first { $0.hasPrefix("Cpus_allowed_list:") }))
    }
}
