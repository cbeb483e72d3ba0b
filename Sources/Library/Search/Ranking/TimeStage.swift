import DaybookIndex
import DaybookModel
import DaybookQuery

/// Scores every candidate by how near its day is to a remembered time. People write an event down after it happened,
/// and misplace it by weeks or by a year, so the score falls slowly and no entry is ruled out.
struct TimeStage: Stage {
    let reading: TimeReading
    /// What puts the score on the scale of the others.
    let weight: Float

    func rescore(_ candidates: inout Candidates) throws {
        let time = reading.time
        let ids = candidates.ids
        let days = try reading.days(of: ids)
        // "On Wednesday" is mostly the last one.
        let latest = time.isRecurring ? time.days.lowerBound.number...time.days.upperBound.number : nil
        let distances = reading.distances(of: days)
        let reach = max(Float(time.length), Tuning.leastReachOfTime)
        let isApproximate = time.isApproximate
        func score(at distance: Float) -> Float {
            // After "around", the days just outside the period are nearly in it.
            let inside = isApproximate ? 1 / (1 + distance / (reach / 4)) : distance == 0 ? 1 : 0
            return Tuning.inPeriod * inside + Tuning.nearPeriod / (1 + distance / reach)
        }
        var scores = days.indices.map { index in
            guard distances[index] != .max else { return Float.zero }
            let forLatest = latest?.contains(days[index]) == true ? Tuning.latestOccurrence : 0
            return weight * (score(at: Float(distances[index])) + forLatest)
        }
        let forMention = weight * reading.weightOfMention * score(at: 0)
        ids.forEachShared(with: reading.mentions) { index, _ in scores[index] = max(scores[index], forMention) }
        candidates.add(Hits(ids: ids, scores: scores), named: "time")
    }
}
