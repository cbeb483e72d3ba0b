import DaybookModel
import DaybookText

/// A place on the earth, in degrees.
package struct Coordinates: Equatable, Sendable {
    package let latitude: Double
    package let longitude: Double

    package init(latitude: Double, longitude: Double) {
        self.latitude = latitude
        self.longitude = longitude
    }
}

/// What a camera noted in a picture. It is read here, with every offset checked, and not by a C library, since the
/// picture may be hostile and this process holds the journal's key.
package struct Exif: Equatable, Sendable {
    private enum Tag: Int {
        case northOrSouth = 1
        case latitude, eastOrWest, longitude
        case orientation = 0x0112
        case detailsDirectory = 0x8769
        case positionDirectory = 0x8825
        case timeTaken = 0x9003
        case timeDigitised = 0x9004
        case offsetOfTimeTaken = 0x9011
    }

    package private(set) var time: WrittenDate?
    package private(set) var coordinates: Coordinates?
    /// From 1, upright, to 8.
    package private(set) var orientation: Int?

    /// From a block that starts with a TIFF header.
    init(block: [UInt8]) {
        let tiff = TIFF(bytes: block)
        let main = tiff.directory(at: tiff.number(at: 4, bytes: 4))
        func directory(_ tag: Tag) -> [Int: Int] { tiff.directory(at: tiff.number(at: main[tag.rawValue], bytes: 4)) }
        let (details, position) = (directory(.detailsDirectory), directory(.positionDirectory))

        orientation = tiff.number(at: main[Tag.orientation.rawValue], bytes: 2)
        if let written = tiff.text(at: details[Tag.timeTaken.rawValue] ?? details[Tag.timeDigitised.rawValue]) {
            // It has the form "2019:06:02 14:30:00".
            let iso = written.prefix(10).split(separator: ":").joined(separator: "-") + written.dropFirst(10)
            let offset = tiff.text(at: details[Tag.offsetOfTimeTaken.rawValue]) ?? ""
            time = DateReader.date(from: iso + offset) ?? DateReader.date(from: iso)
        }
        // A camera that has found no position writes zeros.
        guard let north = tiff.degrees(at: position[Tag.latitude.rawValue]), north <= 90,
            let east = tiff.degrees(at: position[Tag.longitude.rawValue]), east <= 180, north + east > 0
        else { return }
        let isSouth = tiff.text(at: position[Tag.northOrSouth.rawValue]) == "S"
        let isWest = tiff.text(at: position[Tag.eastOrWest.rawValue]) == "W"
        coordinates = Coordinates(latitude: isSouth ? -north : north, longitude: isWest ? -east : east)
    }
}

/// Finds the Exif block of a picture that passes a piece at a time.
package struct ExifFinder {
    private static let longestBlock: Int = 1 << 16
    /// A JPEG or a TIFF has it near its start, and other formats anywhere.
    private static let jpegHeadBytes: Int = 1 << 17
    private static let headers: [[UInt8]] = [Array("MM\0*".utf8), Array("II*\0".utf8)]
    /// One of these stands just before the header.
    private static let labels: [[UInt8]] = ["Exif", "eXIf", "EXIF", "\0\0\0\0"].map { Array($0.utf8) }
    private static let labelReach: Int = 8

    private var block: [UInt8] = []
    /// Nil before the first piece.
    private var bytesLeftToSearch: Int?

    package init() {}

    package var exif: Exif? { block.isEmpty ? nil : Exif(block: block) }

    package mutating func add(_ bytes: [UInt8]) {
        guard block.isEmpty else { return block += bytes.prefix(Self.longestBlock - block.count) }
        let left = bytesLeftToSearch ?? Self.reach(inFileStarting: bytes)
        bytesLeftToSearch = left - bytes.count
        guard left > 0, let start = Self.start(in: bytes, within: left) else { return }
        block = Array(bytes[start...].prefix(Self.longestBlock))
    }

    private static func reach(inFileStarting head: [UInt8]) -> Int {
        guard let type = FileType.of(head: head), type != "application/pdf" else { return 0 }
        return type == "image/jpeg" || type == "image/tiff" ? jpegHeadBytes : .max
    }

    private static func start(in bytes: [UInt8], within reach: Int) -> Int? {
        var first: Int?
        for header in headers {
            bytes.withUnsafeBufferPointer { whole in
                let text = UnsafeBufferPointer(rebasing: whole.prefix(first ?? reach))
                guard let start = text.firstIndex(of: header, from: 0) else { return }
                let before = UnsafeBufferPointer(rebasing: text[max(start - labelReach, 0)..<start])
                if start == 0 || labels.contains(where: { before.firstIndex(of: $0, from: 0) != nil }) { first = start }
            }
        }
        return first
    }
}

/// The structure of an Exif block. An offset that is nil or out of bounds gives nothing.
///
///     directory   count of fields (2) · fields
///     field       tag (2) · type (2) · count of values (4) · the values if they fit, or else their offset (4)
private struct TIFF {
    private static let fieldBytes: Int = 12
    private static let longestText: Int = 32

    let bytes: [UInt8]

    func number(at offset: Int?, bytes count: Int) -> Int? {
        guard let offset, offset + count <= bytes.count else { return nil }
        let isLittleEndian = bytes[0] == UInt8(ascii: "I")
        var number = 0
        for index in 0..<count {
            number = number << 8 | Int(bytes[offset + (isLittleEndian ? count - 1 - index : index)])
        }
        return number
    }

    /// For each tag, the offset of its field's last four bytes.
    func directory(at offset: Int?) -> [Int: Int] {
        guard let offset, let count = number(at: offset, bytes: 2) else { return [:] }
        var fields: [Int: Int] = [:]
        for field in stride(from: offset + 2, to: offset + 2 + count * Self.fieldBytes, by: Self.fieldBytes) {
            guard let tag = number(at: field, bytes: 2) else { break }
            fields[tag] = field + 8
        }
        return fields
    }

    func text(at value: Int?) -> String? {
        guard let value, let count = number(at: value - 4, bytes: 4),
            let start = count <= 4 ? value : number(at: value, bytes: 4)
        else { return nil }
        return String(utf8: bytes.dropFirst(start).prefix(min(count, Self.longestText)).prefix { $0 != 0 })
    }

    /// From degrees, minutes and seconds, each a fraction.
    func degrees(at value: Int?) -> Double? {
        guard let start = number(at: value, bytes: 4) else { return nil }
        var degrees = 0.0
        for (offset, perDegree) in [(start, 1.0), (start + 8, 60.0), (start + 16, 3600.0)] {
            guard let top = number(at: offset, bytes: 4), let bottom = number(at: offset + 4, bytes: 4) else {
                return nil
            }
            if bottom > 0 { degrees += Double(top) / Double(bottom) / perDegree }
        }
        return degrees
    }
}
