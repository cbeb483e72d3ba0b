import DaybookText

extension Fields {
    /// Where an entry was written, in what weather and in what mood, as a person would say it.
    package struct Summary: Equatable, Sendable {
        package let place: String?
        package let weather: String?
        package let mood: String?

        /// "Lisbon, Portugal", "Cloudy, 18°C", "mood 7": those that there are.
        package var parts: [String] { [place, weather, mood.map { "mood " + $0 }].compactMap { $0 } }
    }

    package var summary: Summary {
        Summary(place: place, weather: weather, mood: Self.list(values(named: "mood")))
    }

    private var place: String? {
        for name in ["place", "location", "address"] {
            if let place = Self.list(readableValues(named: name)) { return place }
        }
        let parts = ["placeName", "localityName", "locality", "city", "country"].flatMap(readableValues(named:))
        return Self.list(parts) ?? Self.list(readableValues(under: "location"))
    }

    private var weather: String? {
        let sky = readableValues(under: "weather").prefix(1)
        return Self.list(sky + (temperature.map { [$0] } ?? []))
    }

    /// With its unit where the name gives one.
    private var temperature: String? {
        let units: KeyValuePairs<String, String> = [
            "temperaturecelsius": "°C", "celsius": "°C", "degreec": "°C", "temperaturefahrenheit": "°F",
            "fahrenheit": "°F", "temperature": "°",
        ]
        for (key, unit) in units {
            // Outside the weather, a bare "temperature" may be a fever.
            let field = all.first {
                Field.key($0.name) == key && (unit != "°" || $0.isUnder("weather"))
            }
            if let degrees = field?.number, abs(degrees) < 1000 { return "\(Int(degrees.rounded()))\(unit)" }
        }
        return nil
    }

    private func readableValues(named name: String) -> [String] {
        let key = Field.key(name)
        return all.filter { $0.isReadable && Field.key($0.name) == key }.map(\.value)
    }

    private func readableValues(under key: String) -> [String] {
        all.filter { $0.isReadable && $0.isUnder(key) }.map(\.value)
    }

    /// On one line, each value once.
    private static func list(_ values: [String]) -> String? {
        let distinct = values.distinct()
        return values.isEmpty
            ? nil : distinct.joined(separator: ", ").split(whereSeparator: \.isNewline).joined(separator: " ")
    }
}
