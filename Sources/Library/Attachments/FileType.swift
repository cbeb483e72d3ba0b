import DaybookModel
import DaybookText

/// Tells a file's media type.
package enum FileType {
    /// No signature reaches further.
    package static let headBytes: Int = 16
    package static let unknown: String = "application/octet-stream"

    /// A question mark stands for any byte, and other signs for the byte of their number.
    private static let signatures: KeyValuePairs<String, String> = [
        "\u{FF}\u{D8}\u{FF}": "image/jpeg", "\u{89}PNG\r\n": "image/png", "GIF87a": "image/gif", "GIF89a": "image/gif",
        "RIFF????WEBP": "image/webp", "II*\0": "image/tiff", "MM\0*": "image/tiff", "BM????\0\0\0\0": "image/bmp",
        "????ftyphei": "image/heic", "????ftypmif1": "image/heic", "????ftypavif": "image/avif",
        "%PDF-": "application/pdf",
    ]

    private static let bySuffix: [String: String] = [
        "jpg": "image/jpeg", "jpeg": "image/jpeg", "png": "image/png", "gif": "image/gif", "webp": "image/webp",
        "tif": "image/tiff", "tiff": "image/tiff", "bmp": "image/bmp", "heic": "image/heic", "heif": "image/heic",
        "avif": "image/avif", "svg": "image/svg+xml", "mp4": "video/mp4", "m4v": "video/mp4", "mov": "video/quicktime",
        "webm": "video/webm", "mkv": "video/x-matroska", "avi": "video/x-msvideo", "m4a": "audio/mp4",
        "mp3": "audio/mpeg", "wav": "audio/wav", "aac": "audio/aac", "ogg": "audio/ogg", "opus": "audio/ogg",
        "flac": "audio/flac", "amr": "audio/amr", "3gp": "audio/3gpp", "caf": "audio/x-caf", "pdf": "application/pdf",
        "txt": "text/plain", "md": "text/markdown", "csv": "text/csv", "html": "text/html", "json": "application/json",
        "gpx": "application/gpx+xml", "zip": "application/zip",
    ]

    /// By its first bytes, or else by its name.
    package static func of(name: String, head: [UInt8]) -> String {
        let suffix = name.split(separator: ".").dropFirst().last?.lowercased() ?? ""
        return of(head: head) ?? bySuffix[suffix] ?? unknown
    }

    /// Nil for all but pictures and PDFs. A decoder is chosen by this alone, since a name may lie.
    package static func of(head: [UInt8]) -> String? {
        signatures.first { signature, _ in
            signature.unicodeScalars.count <= head.count
                && zip(signature.unicodeScalars, head).allSatisfy { $0 == "?" || $0.value == UInt32($1) }
        }?.value
    }
}

extension AttachedFile {
    private static let longestStemBytes: Int = 120

    /// Its name with only what every file system and Obsidian's links allow. It is never hidden, and never a path.
    package var safeName: String {
        let scalars = name.unicodeScalars.map { scalar in
            scalar.harmless != scalar || #"/\:*?"<>|#^[]"#.unicodeScalars.contains(scalar) ? "-" : scalar
        }
        let whole = String(String.UnicodeScalarView(scalars)).trimmed
        let ending: String = whole.lastIndex(of: ".").map { String(whole[$0...]) } ?? ""
        let suffix = ending.utf8.count <= 16 ? ending : ""
        var stem = whole.unicodeScalars.dropLast(suffix.unicodeScalars.count).prefix(Self.longestStemBytes)
        while String(stem).utf8.count > Self.longestStemBytes { stem = stem.dropLast() }
        return (stem.first ?? "." == "." ? "_" : "") + String(stem) + suffix
    }
}
