extension Fields {
    /// What is worth showing besides the summary, as "people: Anna, Ben". What an app has nested away for itself is not.
    package var details: [String] {
        guard !all.isEmpty else { return [] }
        let summarised = Set(
            summary.parts.flatMap { [$0] + $0.split(separator: ",").map { String($0.drop { $0 == " " }) } })
        var names: [String] = []
        var values: [String: [String]] = [:]
        for field in all where field.path.count == 1 || field.isReadable {
            let isSummarised = Field.key(field.name) == "mood" || (field.isReadable && summarised.contains(field.value))
            guard !isSummarised else { continue }
            if values[field.name] == nil { names.append(field.name) }
            values[field.name, default: []].append(field.value)
        }
        return names.map { $0 + ": " + values[$0, default: []].joined(separator: ", ") }
    }
}
