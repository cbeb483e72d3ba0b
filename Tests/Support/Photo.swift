import Foundation

/// Pictures for tests, which Poppler draws from a page of text.
package enum Photo {
    /// A page with one line on it. Poppler does without the table of offsets.
    package static func pdf(saying text: String) -> [UInt8] {
        let drawing = "0.9 0.9 0.6 rg 0 0 400 100 re f 0 g BT /F 28 Tf 20 40 Td (\(text)) Tj ET"
        let objects = [
            "<</Type/Catalog/Pages 2 0 R>>", "<</Type/Pages/Kids[3 0 R]/Count 1>>",
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 400 100]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>",
            "<</Length \(drawing.utf8.count)>>stream\n\(drawing)\nendstream",
            "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
        ]
        let body = objects.enumerated().map { "\($0 + 1) 0 obj\n\($1)\nendobj\n" }.joined()
        return Array("%PDF-1.4\n\(body)trailer\n<</Root 1 0 R>>\n%%EOF\n".utf8)
    }

    /// `format` is "jpeg" or "png".
    package static func picture(saying text: String, format: String = "jpeg") throws -> [UInt8] {
        let tools = try Binary()
        try tools.scratch.write("page.pdf", pdf(saying: text))
        try tools.run("sh", ["-c", "pdftoppm -\(format) page.pdf > picture"])
        return try Array(Data(contentsOf: URL(fileURLWithPath: tools.scratch.path("picture"))))
    }

    /// Taken in Tromsø on 14 February 2021 at 09:05, an hour ahead of UTC, with the camera turned.
    package static func fromTromsø(_ own: [UInt8]? = nil) throws -> [UInt8] {
        let jpeg = try own ?? picture(saying: "")
        let block = Array("Exif\0\0".utf8) + exif
        let segment: [UInt8] = [0xFF, 0xE1] + number(block.count + 2, bytes: 2) + block
        return Array(jpeg.prefix(2)) + segment + Array(jpeg.dropFirst(2))
    }

    /// 69° 39′ 7″, as Exif stores it.
    package static let latitude: [UInt8] = [69, 1, 39, 1, 7, 1].flatMap { number($0) }

    package static var exif: [UInt8] {
        func directory(_ fields: [[Int]]) -> [UInt8] {
            let rows = fields.map { number($0[0], bytes: 2) + number($0[1], bytes: 2) + number($0[2]) + number($0[3]) }
            return number(fields.count, bytes: 2) + rows.flatMap { $0 } + number(0)
        }
        let parts: [[UInt8]] = [
            Array("MM\0*".utf8), number(8),
            directory([[0x0112, 3, 1, 6 << 16], [0x8769, 4, 1, 50], [0x8825, 4, 1, 80]]),
            directory([[0x9003, 2, 20, 134], [0x9011, 2, 7, 154]]),
            directory([[1, 2, 2, 0x4E << 24], [2, 5, 3, 161], [3, 2, 2, 0x45 << 24], [4, 5, 3, 185]]),
            Array("2021:02:14 09:05:00\0+01:00\0".utf8), latitude, [18, 1, 57, 1, 20, 1].flatMap { number($0) },
        ]
        return parts.flatMap { $0 }
    }

    private static func number(_ value: Int, bytes: Int = 4) -> [UInt8] {
        (0..<bytes).reversed().map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
    }
}
