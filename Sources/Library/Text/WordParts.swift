/// Where a word that is written as one shows that it is made of several.
package enum WordParts {
    private enum Sort {
        case small, capital, digit, halfSpace, other
    }

    private static let halfSpace: Unicode.Scalar = "\u{200C}"

    /// Cut at capitals, between letters and digits, and at Persian's half-spaces: "RoadTrip", "XMLFile", "5km".
    package static func of(_ word: String) -> [String] {
        let scalars = Array(word.unicodeScalars)
        let sorts = scalars.map(sort)
        var parts: [String] = []
        for (index, scalar) in scalars.enumerated() where scalar != halfSpace {
            if parts.isEmpty || startsPart(at: index, of: sorts) { parts.append("") }
            parts[parts.count - 1].unicodeScalars.append(scalar)
        }
        return parts
    }

    private static func startsPart(at index: Int, of sorts: [Sort]) -> Bool {
        switch (sorts[index - 1], sorts[index]) {
        case (.halfSpace, _), (.small, .capital): true
        // The last of several capitals starts the next word, unless only a plural's letter follows, as in "DVDs".
        case (.capital, .capital): sorts[(index + 1)...].starts(with: [.small, .small])
        case (let before, let here): (before == .digit) != (here == .digit)
        }
    }

    private static func sort(of scalar: Unicode.Scalar) -> Sort {
        switch scalar {
        case "a"..."z": .small
        case "A"..."Z": .capital
        case "0"..."9": .digit
        case halfSpace: .halfSpace
        default: scalar.properties.isUppercase ? .capital : scalar.properties.isLowercase ? .small : .other
        }
    }
}
