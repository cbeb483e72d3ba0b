import DaybookSystem
import Testing

@Suite struct WorkQueueTests {
    struct Stop: Error {}

    @Test func outputsComeInTheOrderOfTheirJobs() throws {
        let outputs = try WorkQueue<Int>.run { add in
            for number in 0..<40 {
                add { _ in
                    RunningProcess.sleep(milliseconds: number % 3)
                    return number
                }
            }
        }
        #expect(outputs == Array(0..<40))
    }

    @Test func anErrorOnEitherSideIsPassedOn() {
        #expect(throws: Stop.self) {
            try WorkQueue<Int>.run { add in
                for number in 0..<50 { add { _ in if number == 30 { throw Stop() } else { number } } }
            }
        }
        #expect(throws: Stop.self) {
            try WorkQueue<Int>.run { add in
                for number in 0..<50 { add { _ in number } }
                throw Stop()
            }
        }
    }
}
