import DaybookAttachments
import DaybookModel
import DaybookStore
import DaybookSystem
import DaybookText

/// A picture that a browser can show and that is fit to be passed on: it keeps only the parts that make up the image,
/// so its position goes, wherever a camera has put it.
package struct SharedPicture {
    private static let pngChunks: Set<String> = [
        "IHDR", "PLTE", "IDAT", "IEND", "tRNS", "gAMA", "cHRM", "sRGB", "iCCP", "sBIT", "pHYs", "acTL", "fcTL", "fdAT",
    ]
    private static let webpChunks: Set<String> = ["VP8 ", "VP8L", "VP8X", "ALPH", "ANIM", "ANMF", "ICCP"]

    package let type: String
    package let bytes: [UInt8]

    /// Nil if it cannot be read, or needs ImageMagick and that is not installed.
    package init?(_ file: AttachedFile, in journal: Journal, decoders: Decoders) throws {
        guard file.isPicture, let loaded = try LoadedFile(file, in: journal), !loaded.isPDF else { return nil }
        let own = try SharedPicture(loaded)
        guard let picture = try own ?? decoders.jpeg(of: loaded).flatMap(SharedPicture.init) else { return nil }
        self = picture
    }

    private init?(_ file: LoadedFile) throws {
        let whole = try file.bytes()
        let cleaned: [UInt8]? =
            switch file.type {
            case "image/jpeg": Self.cleanedJPEG(whole)
            case "image/png": Self.cleanedPNG(whole)
            case "image/webp": Self.cleanedWebP(whole)
            case "image/gif", "image/bmp":
                whole.withUnsafeBufferPointer { $0.firstIndex(of: Array("XMP Data".utf8), from: 0) } == nil
                    ? whole : nil
            default: nil
            }
        guard let cleaned else { return nil }
        (type, bytes) = (file.type, cleaned)
    }

    /// A segment is 0xFF, a marker, a length of two bytes and its data. Phones put more pictures and videos after the end.
    private static func cleanedJPEG(_ bytes: [UInt8]) -> [UInt8]? {
        let (endOfImage, startOfScan, comment): (UInt8, UInt8, UInt8) = (0xD9, 0xDA, 0xFE)
        var kept = Array(bytes.prefix(2)) + orientationSegment(of: bytes)
        var offset = 2
        var hasScan = false
        while offset + 4 <= bytes.count, bytes[offset] == 0xFF, bytes[offset + 1] != endOfImage {
            let marker = bytes[offset + 1]
            guard marker != 0xFF else {
                offset += 1
                continue
            }
            var end = min(offset + 2 + max(number(bytes[(offset + 2)...].prefix(2)), 2), bytes.count)
            if marker == startOfScan { (end, hasScan) = (endOfScan(in: bytes, from: end), true) }
            let data = bytes[offset..<end].dropFirst(4)
            let tellsColors = data.starts(with: "ICC_PROFILE\0".utf8) || data.starts(with: "Adobe".utf8)
            if marker != comment && (marker & 0xF0 != 0xE0 || tellsColors) { kept += bytes[offset..<end] }
            offset = end
        }
        return hasScan ? kept + [0xFF, endOfImage] : nil
    }

    /// Within a scan, 0xFF is followed by a zero or by the marker of a restart.
    private static func endOfScan(in bytes: [UInt8], from start: Int) -> Int {
        bytes.withUnsafeBufferPointer { bytes in
            var offset = start
            while let found = bytes.firstIndex(of: 0xFF, from: offset), found + 1 < bytes.count {
                guard bytes[found + 1] == 0 || bytes[found + 1] & 0xF8 == 0xD0 else { return found }
                offset = found + 2
            }
            return bytes.count
        }
    }

    /// An Exif block that says only which way is up.
    private static func orientationSegment(of bytes: [UInt8]) -> [UInt8] {
        var finder = ExifFinder()
        finder.add(bytes)
        guard let orientation = finder.exif?.orientation, (2...8).contains(orientation) else { return [] }
        let header: [UInt8] = Array("Exif\0\0MM\0*".utf8) + [0, 0, 0, 8]
        let directory: [UInt8] = [0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, UInt8(orientation), 0, 0, 0, 0, 0, 0]
        let start: [UInt8] = [0xFF, 0xE1, 0, UInt8(2 + header.count + directory.count)]
        return start + header + directory
    }

    /// After eight bytes of signature, a chunk is a length, a name, its data and a checksum.
    private static func cleanedPNG(_ bytes: [UInt8]) -> [UInt8]? {
        var kept = Array(bytes.prefix(8))
        var rest = bytes.dropFirst(8)
        while rest.count >= 12 {
            let chunk = rest.prefix(12 + number(rest.prefix(4)))
            let name = String(utf8: chunk.dropFirst(4).prefix(4))
            if pngChunks.contains(name) { kept += chunk }
            if name == "IEND" { return kept }
            rest = rest.dropFirst(chunk.count)
        }
        return nil
    }

    /// After twelve bytes of header, a chunk is a name, a length in little-endian, and its data padded to an even length.
    private static func cleanedWebP(_ bytes: [UInt8]) -> [UInt8]? {
        let flagsOfExifAndXMP: UInt8 = 0x0C
        var kept = Array("WEBP".utf8)
        var rest = bytes.dropFirst(12)
        while rest.count > 8 {
            let length = number(rest.dropFirst(4).prefix(4).reversed())
            var chunk = Array(rest.prefix(8 + length + length % 2))
            rest = rest.dropFirst(chunk.count)
            let name = String(utf8: chunk.prefix(4))
            if name == "VP8X" && length > 0 { chunk[8] &= ~flagsOfExifAndXMP }
            if webpChunks.contains(name) { kept += chunk }
        }
        let length: [UInt8] = [0, 8, 16, 24].map { UInt8(truncatingIfNeeded: kept.count >> $0) }
        return kept.count > 4 ? Array("RIFF".utf8) + length + kept : nil
    }

    /// Big-endian.
    private static func number(_ bytes: some Sequence<UInt8>) -> Int { bytes.reduce(0) { $0 << 8 | Int($1) } }
}
