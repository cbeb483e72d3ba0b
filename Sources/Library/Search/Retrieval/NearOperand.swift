/// One side of a NEAR, as the places that it has in a set of entries.
indirect enum NearOperand {
    /// Any one of these places will do. Each list has its own length.
    case places([Places])
    case any([NearOperand])
    /// Every part must be near the other side.
    case all([NearOperand])

    var placeCount: Int { lists.reduce(0) { $0 + $1.starts.count } }

    /// Every place, in one list for each length.
    func flattened(entryCount: Int) -> [Places] {
        var merged: [Places] = []
        for list in lists where !list.starts.isEmpty {
            guard let index = merged.firstIndex(where: { $0.length == list.length }) else {
                merged.append(list)
                continue
            }
            var starts = merged[index].starts + list.starts
            starts.sort(entryCount: entryCount)
            merged[index].starts = starts.indices.filter { $0 == 0 || starts[$0] != starts[$0 - 1] }.map { starts[$0] }
        }
        return merged
    }

    /// For each entry, whether the operand has a place in it.
    func presence(entryCount: Int) -> [Bool] {
        var isPresent = [Bool](repeating: false, count: entryCount)
        for list in lists { for place in list.starts { isPresent[place.entryIndex] = true } }
        return isPresent
    }

    /// Only its places in the entries that are kept.
    func restricted(to isKept: [Bool]) -> NearOperand {
        mapLists { list in [Places(starts: list.starts.filter { isKept[$0.entryIndex] }, length: list.length)] }
    }

    /// Only its places with at most `gap` tokens between them and one of the others.
    func near(_ others: [Places], gap mostGap: Int, entryCount: Int) -> NearOperand {
        mapLists { list in
            others.map { other in
                var close = Places(length: list.length)
                list.forEachGap(to: other) { place, gap, _ in if gap <= mostGap { close.starts.append(place) } }
                return close
            }
        }
        .complete(entryCount: entryCount)
    }

    /// Without its places in the entries where some part of an `all` has none.
    func complete(entryCount: Int) -> NearOperand {
        switch self {
        case .places: return self
        case .any(let parts): return .any(parts.map { $0.complete(entryCount: entryCount) })
        case .all(let parts):
            let parts = parts.map { $0.complete(entryCount: entryCount) }
            var hasAll = [Bool](repeating: true, count: entryCount)
            for part in parts { hasAll = zip(hasAll, part.presence(entryCount: entryCount)).map { $0 && $1 } }
            return NearOperand.all(parts).restricted(to: hasAll)
        }
    }

    private var lists: [Places] {
        switch self {
        case .places(let lists): lists
        case .any(let parts), .all(let parts): parts.flatMap(\.lists)
        }
    }

    private func mapLists(_ transform: (Places) -> [Places]) -> NearOperand {
        switch self {
        case .places(let lists): .places(lists.flatMap(transform))
        case .any(let parts): .any(parts.map { $0.mapLists(transform) })
        case .all(let parts): .all(parts.map { $0.mapLists(transform) })
        }
    }
}
