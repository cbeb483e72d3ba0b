import DaybookModel
import DaybookText

/// Looking a zone up is slow, and a journal names few.
struct ZoneCache {
    private var zones: [String: Zone?] = [:]

    mutating func zone(named name: String) -> Zone? {
        if let known = zones[name] { return known }
        let zone = name.isBlank ? nil : Zone(name: name)
        if zones.count < 1000 { zones[name] = .some(zone) }
        return zone
    }
}
