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
        var scores = zip(days, reading.distances(of: days)).map { day, distance in
            guard let day else { return Float.zero }
            let forLatest = latest?.contains(day.number) == true ? Tuning.latestOccurrence : 0
            return weight * (score(at: Float(distance)) + forLatest)
        }
        let forMention = weight * reading.weightOfMention * score(at: 0)
        ids.forEachShared(with: reading.mentions) { index, _ in scores[index] = max(scores[index], forMention) }
        candidates.add(Hits(ids: ids, scores: scores), named: "time")
    }

    private func score(at distance: Float) -> Float {
        let reach = max(Float(reading.time.length), Tuning.leastReachOfTime)
        // After "around", the days just outside the period are nearly in it.
        let inside = reading.time.isApproximate ? 1 / (1 + distance / (reach / 4)) : distance == 0 ? 1 : 0
        return Tuning.inPeriod * inside + Tuning.nearPeriod / (1 + distance / reach)
    }
}
