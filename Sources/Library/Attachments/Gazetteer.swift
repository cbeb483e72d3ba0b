import DaybookSystem
import DaybookText

/// Names a position from GeoNames' list of towns, which a Debian package installs. No service is asked.
package final class Gazetteer {
    private struct Town {
        let name: String
        let country: String
        let population: Int
        let coordinates: Coordinates
    }

    package static let debianPackage: String = "libtimezonemap-data"
    private static let folder: String = "/usr/share/libtimezonemap/ui/"
    private static let townsPath: String = folder + "cities15000.txt"
    private static let reachInKilometres: Double = 15
    private static let kilometresPerDegree: Double = 111.2

    /// By band of latitude. Each is as wide as the reach.
    private lazy var towns: [Int: [Town]] = Self.readTowns()
    private lazy var countries: [String: String] = Self.readCountries()

    package init() {}

    package static var isInstalled: Bool { FileSystem.status(of: townsPath) != nil }

    /// "Bergen, Norway", for the first of the files that was taken near a town.
    package func place(of files: [ReceivedFile]) -> String? {
        for case let coordinates? in files.map(\.exif?.coordinates) {
            if let place = place(at: coordinates) { return place }
        }
        return nil
    }

    /// The largest town within reach is a better name than the nearest, unless it lies across a border.
    func place(at here: Coordinates) -> String? {
        let band = Self.band(of: here)
        let narrowing = Maths.cos(here.latitude * .pi / 180)
        func distance(to town: Town) -> Double {
            let apart = abs(town.coordinates.longitude - here.longitude)
            let east = min(apart, 360 - apart) * narrowing
            let north = town.coordinates.latitude - here.latitude
            return (east * east + north * north).squareRoot() * Self.kilometresPerDegree
        }
        let near = (band - 1...band + 1).flatMap { towns[$0] ?? [] }.filter {
            distance(to: $0) <= Self.reachInKilometres
        }
        guard let country = near.min(by: { distance(to: $0) < distance(to: $1) })?.country,
            let largest = near.filter({ $0.country == country }).max(by: { $0.population < $1.population })
        else { return nil }
        return [largest.name, countries[country]].compactMap { $0 }.distinct().joined(separator: ", ")
    }

    private static func band(of coordinates: Coordinates) -> Int {
        Int((coordinates.latitude * kilometresPerDegree / reachInKilometres).rounded(.down))
    }

    private static func readTowns() -> [Int: [Town]] {
        var towns: [Int: [Town]] = [:]
        forEachRow(in: townsPath, columns: 15) { cell in
            guard let latitude = Double(cell(4)), abs(latitude) <= 90, let longitude = Double(cell(5)) else { return }
            let coordinates = Coordinates(latitude: latitude, longitude: longitude)
            let town = Town(name: cell(1), country: cell(8), population: Int(cell(14)) ?? 0, coordinates: coordinates)
            towns[band(of: coordinates), default: []].append(town)
        }
        return towns
    }

    private static func readCountries() -> [String: String] {
        var names: [String: String] = [:]
        forEachRow(in: folder + "countryInfo.txt", columns: 5) { cell in names[cell(0)] = cell(4) }
        return names
    }

    /// Gives each line that has so many columns, parted by tabs. A file that is not installed has none.
    private static func forEachRow(in path: String, columns: Int, _ body: (_ cell: (Int) -> String) -> Void) {
        guard let file = try? MappedFile(path: path) else { return }
        let text = file.bytes.bindMemory(to: UInt8.self)
        var starts = [0]
        var offset = 0
        while let end = text.firstIndex(of: 0x09, or: 0x0A, from: offset) {
            offset = end + 1
            starts.append(offset)
            guard text[end] == 0x0A else { continue }
            if starts.count > columns {
                body { String(utf8: UnsafeBufferPointer(rebasing: text[starts[$0]..<starts[$0 + 1] - 1])) }
            }
            starts = [offset]
        }
        withExtendedLifetime(file) {}
    }
}
