import DaybookAttachments
import DaybookText

/// Reads the text in a picture with Tesseract, and in a PDF with Poppler.
struct TextReader: Sendable {
    /// Of one file. That is about a hundred pages.
    private static let mostTextBytes: Int = 256 << 10
    private static let mostScannedPages: Int = 100
    /// Out of 100. Below it lies what Tesseract sees in leaves and brickwork.
    private static let leastConfidence: Double = 60
    /// Tesseract's name for each language, after its code.
    private static let names: String = """
        af afr,am amh,ar ara,az aze,be bel,bg bul,bn ben,bo bod,br bre,bs bos,ca cat,cs ces,cy cym,da dan,de deu,\
        el ell,en eng,eo epo,es spa,et est,eu eus,fa fas,fi fin,fo fao,fr fra,ga gle,gd gla,gl glg,gu guj,he heb,\
        hi hin,hr hrv,hu hun,hy hye,id ind,is isl,it ita,ja jpn,ka kat,kk kaz,km khm,kn kan,ko kor,ku kmr,la lat,\
        lb ltz,lo lao,lt lit,lv lav,mk mkd,ml mal,mn mon,mr mar,ms msa,mt mlt,my mya,nb nor,ne nep,nl nld,nn nor,\
        no nor,pa pan,pl pol,pt por,ro ron,ru rus,si sin,sk slk,sl slv,sq sqi,sr srp,sv swe,sw swa,ta tam,te tel,\
        th tha,tl fil,tr tur,uk ukr,ur urd,uz uzb,vi vie,yi yid,zh chi_sim,zh chi_tra
        """

    /// As Tesseract takes them: "eng+deu".
    let languages: String
    /// The packages that would add the journal's other languages.
    let missingPackages: [String]
    private let decoders: Decoders
    private let findsOrientation: Bool

    init(languageCodes: [String], decoders: Decoders) throws {
        let listed = try decoders.run(.tesseract, ["--list-langs"], on: nil) ?? []
        let installed = String(utf8: listed).split(whereSeparator: \.isNewline).map(String.init)
        let pairs = Self.names.split(separator: ",").map { $0.split(separator: " ").map(String.init) }
        let wanted = languageCodes.flatMap { code in pairs.filter { $0[0] == code }.map { $0[1] } }.distinct()
        missingPackages = wanted.filter { !installed.contains($0) }.map {
            "tesseract-ocr-" + $0.split(separator: "_").joined(separator: "-")
        }
        let usable = wanted.filter(installed.contains)
        guard !usable.isEmpty || installed.contains("eng") else {
            throw FileError.needsProgram("Tesseract", package: Decoders.Program.tesseract.debianPackage)
        }
        languages = usable.isEmpty ? "eng" : usable.joined(separator: "+")
        findsOrientation = installed.contains("osd")
        self.decoders = decoders
    }

    /// The program that the file needs beside Tesseract, if that is not installed.
    func missingProgram(for file: LoadedFile) -> Decoders.Program? {
        let needed: Decoders.Program? = file.isPDF ? .pdftotext : Self.needsConverting(file) ? .convert : nil
        return needed.flatMap { decoders.has($0) ? nil : $0 }
    }

    /// Nil if the file cannot be read.
    func text(in file: LoadedFile) throws -> String? {
        guard let text = try file.isPDF ? text(inPDF: file) : text(inPicture: file) else { return nil }
        let kept = text.utf8.prefix(Self.mostTextBytes)
        return String(utf8: kept).trimmed
    }

    /// Tesseract does not ask which way is up, and tells that only from a page full of text.
    private static func needsConverting(_ file: LoadedFile) -> Bool { file.isTurned || isUnknownToTesseract(file) }

    private static func isUnknownToTesseract(_ file: LoadedFile) -> Bool {
        ["image/heic", "image/avif"].contains(file.type)
    }

    /// A page without text is a scan, and is read as a picture.
    private func text(inPDF file: LoadedFile) throws -> String? {
        guard let printed = try decoders.run(.pdftotext, ["-enc", "UTF-8", "-", "-"], on: file) else { return nil }
        let formFeed: UInt8 = 0x0C
        let bytes = printed.prefix(Self.mostTextBytes)
        var pages = bytes.split(separator: formFeed, omittingEmptySubsequences: false).map { String(utf8: $0) }
        for index in pages.indices.dropLast().filter({ pages[$0].isBlank }).prefix(Self.mostScannedPages) {
            let number = String(index + 1)
            let arguments = ["-f", number, "-l", number, "-scale-to", "3000", "-gray", "-png", "-"]
            let scan = try decoders.run(.pdftoppm, arguments, on: file).flatMap(LoadedFile.init)
            pages[index] = try scan.flatMap(text(inPicture:)) ?? ""
        }
        return pages.joined(separator: "\n")
    }

    private func text(inPicture file: LoadedFile) throws -> String? {
        let picture = try Self.needsConverting(file) ? decoders.jpeg(of: file) ?? file : file
        // It would take such bytes for a list of files to read.
        guard !Self.isUnknownToTesseract(picture) else { return nil }
        let layout = findsOrientation ? "1" : "3"
        let arguments = ["stdin", "stdout", "-l", languages, "--psm", layout, "-c", "tessedit_create_tsv=1"]
        return try decoders.run(.tesseract, arguments, on: picture).map { Self.words(inTable: String(utf8: $0)) }
    }

    /// A row has a word's page, block, paragraph and line in its columns 1 to 4, then its confidence in 10, and the word.
    static func words(inTable table: String) -> String {
        var text = ""
        var lastLine: [Substring] = []
        for row in table.split(separator: "\n") {
            let cells = row.split(separator: "\t", omittingEmptySubsequences: false)
            guard cells.count == 12, Double(cells[10]) ?? 0 >= leastConfidence, !cells[11].isBlank else { continue }
            let line = Array(cells[1...4])
            let isOneRun = isUnspaced(text.unicodeScalars.last) && isUnspaced(cells[11].unicodeScalars.first)
            if !text.isEmpty { text += line != lastLine ? "\n" : isOneRun ? "" : " " }
            text += cells[11]
            lastLine = line
        }
        return text
    }

    /// Thai, Lao, kana and Han are written without spaces.
    private static func isUnspaced(_ scalar: Unicode.Scalar?) -> Bool {
        (0x0E00...0x0EFF).contains(scalar?.value ?? 0) || (0x3000...0x9FFF).contains(scalar?.value ?? 0)
    }
}
