import Support
import Testing

@testable import DaybookSearch

/// The quick ways with lists of entries, against plain ones.
struct SortedListTests {
    @Test(arguments: [3, 300]) func aUnionAddsScoresWhateverTheSizes(fewer: Int) {
        var random = Seeded(fewer)
        for _ in 0..<20 {
            let (left, right) = (scores(400, &random), scores(fewer, &random))
            let expected = Hits(left.merging(right, uniquingKeysWith: +))
            for union in [Hits(left).union(Hits(right)), Hits(right).union(Hits(left))] {
                #expect(union.ids == expected.ids && union.scores == expected.scores)
            }
        }
    }

    @Test(arguments: [2, 500]) func talliesOfSeveralThreadsAddUp(fewer: Int) {
        var random = Seeded(fewer)
        let parts = [scores(fewer, &random), scores(500, &random).merging([1 << 40: 2, 9000: 1]) { $1 }, [1 << 40: 0]]
        let tallies = parts.map { part in
            let tally = Tally(entryCount: 3000)
            tally.add(Hits(part))
            return tally
        }
        for other in tallies.dropFirst() { tallies[0].add(other) }
        let expected = Hits(parts.reduce([:]) { $0.merging($1, uniquingKeysWith: +) })
        #expect(tallies[0].hits.ids == expected.ids && tallies[0].hits.scores == expected.scores)
    }

    @Test(arguments: [true, false]) func theLargestComeWithAllThatTie(likelyAtEnd: Bool) {
        var random = Seeded(5)
        for wanted in 1...40 {
            let numbers = (0..<60).map { _ in random.int(0..<25) }
            let least = numbers.sorted(by: >)[wanted - 1]
            let expected = numbers.indices.filter { numbers[$0] >= least }
            #expect(numbers.indicesOfLargest(wanted, likelyAtEnd: likelyAtEnd) == expected)
        }
    }

    private func scores(_ count: Int, _ random: inout Seeded) -> [Int: Float] {
        Dictionary((0..<count).map { _ in (random.int(1..<900), Float(random.int(0..<9))) }) { $1 }
    }
}
