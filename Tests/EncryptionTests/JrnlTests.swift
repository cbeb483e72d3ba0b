import DaybookEncryption
import Foundation
import Support
import Testing

struct JrnlTests {
    static let text = "[2021-04-03 09:00] Möwe.\nOn the pier.\n"

    /// That text under the password "pâté", encrypted with Python's `cryptography` package.
    static let files: [[UInt8]] = [
        // Version 1, padded by PKCS #7.
        """
        lVh5hVInk6E83ee1G9pO3N/SvxznxPiiFmcUP6LnQeAsieiAtwY+vS3jQB9fQoIRQHpqyhBpgc6O4FjOzTbT1Q==
        """,
        // Version 1, padded with spaces.
        """
        tppgbJ1ctVFOeuf/sGRBANgnFl3TqBOxUHEL79nhvUvSooJqJTEnsZajr3Ge7s1OY6BvbO4Ln11vMYLedtWsJA==
        """,
        // Version 2.
        """
        Z0FBQUFBQnJMb0xURFhFb3c5XzhCWUxhZ0Y3U2FtbWpxNXdHR0FwUTA3cmRWems1ZHEzSzg5Tm52a2NOdC1LbDdfeE5Vd2hZc1BGZ3IweTl3
        VXdXN1poSU10dXQ4ZHpYQ1hDNXFVdGRuM0pXNjJOeHJRZjgtVjVJRlV3V2xvajhGWnhVTm9hVFZiaUY=
        """,
        // Version 3, with the header in base64.
        """
        SlJOTHYzADBleUp6WVd4MElqb2dJbTVZV1ZscVowSlliek4yTmtWc1V6Sm9ibXN5UlhjOVBTSjlnQUFBQUFCckxvTFRJd0w3TnE0TWVCR0k2
        MklwNV9XMWtOclBDMmhVUEFsZzJEbkd5eC10cE0ydWNmWTF2cjFCQ3IxV3pQRXNPQXhmSmRRVDVaT1BWR3lBVVBFQzAtcDBoRE5QY1N6am9n
        VHF0OWNsZ0NEVlB3RUR2c0xUTnlhT3VmV0ZaSGFVeThxVQ==
        """,
        // Version 3, with a bare header.
        """
        SlJOTHYzACR7InNhbHQiOiAibTRDZk51V2ZKcmNtRWxNUlhBdWgzQT09In1nQUFBQUFCckxvTFR2bzVvUTJ6ak5fd3pVbTBiWlJUckJFcGY1
        V2RQclczYzBpXzFucUxnbzRCU1NyTU85akp2WFFNWW9BTnJFNEhYNkpycWtDdjJvRy1JVGRhUnhJU0JBdjNSbnJRVEVFZWthYmpYNUF3UklP
        NUVsSk1yR0I5WDNwdHlFLUJRNzBUZg==
        """,
    ].map { Array(Data(base64Encoded: $0, options: .ignoreUnknownCharacters)!) }

    private func decrypt(_ file: [UInt8], trying passwords: String...) throws -> String {
        let source = PassphraseSource { _, failures in passwords.dropFirst(failures).first }
        return String(decoding: try EncryptedJrnl.decrypt(file, name: "j", passphrases: source), as: UTF8.self)
    }

    @Test(arguments: zip(files, [EncryptedJrnl.Version.v1, .v1, .v2, .v3, .v3]))
    func eachVersionIsKnownAndRead(file: [UInt8], version: EncryptedJrnl.Version) throws {
        #expect(EncryptedJrnl.version(ofFileStarting: file, size: file.count) == version)
        #expect(try decrypt(file, trying: "pate", "pâté") == Self.text)
        #expect(throws: EncryptionError.locked(.jrnlFile(name: "j"))) { try decrypt(file) }
    }

    @Test func wrongPasswordNeverPassesForVersion1() {
        for attempt in 0..<2000 {
            #expect(throws: EncryptionError.wrongPassphrase(.jrnlFile(name: "j"))) {
                try decrypt(Self.files[0], trying: "wrong \(attempt)")
            }
        }
    }

    @Test func tokenThatAnEditorSavedIsRead() throws {
        #expect(try decrypt([0xEF, 0xBB, 0xBF] + Self.files[2] + [0x0D, 0x0A], trying: "pâté") == Self.text)
    }

    @Test(arguments: files) func fileThatIsCutShortIsNotBlamedOnThePassword(file: [UInt8]) {
        for length in [7, 12, file.count - 9] {
            #expect(throws: EncryptionError.damaged(.jrnlFile(name: "j"))) {
                try decrypt(Array(file.prefix(length)), trying: "pâté")
            }
        }
    }

    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian, .utf32LittleEndian])
    func textIsNotTakenForVersion1(encoding: String.Encoding) throws {
        for text in ["[2021-04-03 09:00] Heron. On the north pier.\n", String(repeating: "今日は港で鷺を見た。", count: 30)] {
            #expect(EncryptedJrnl.version(ofFileStarting: try #require(text.data(using: encoding)), size: nil) == nil)
        }
    }

    @Test func shiftJISIsNotTakenForVersion1() {
        // "今日は港で鷺を見た。", which not every Foundation can write in that encoding.
        let sentence: [UInt8] = [
            0x8D, 0xA1, 0x93, 0xFA, 0x82, 0xCD, 0x8D, 0x60, 0x82, 0xC5, 0x8D, 0xEB, 0x82, 0xF0, 0x8C, 0xA9, 0x82, 0xBD,
            0x81, 0x42,
        ]
        let text = Array(repeatElement(sentence, count: 30).joined())
        #expect(EncryptedJrnl.version(ofFileStarting: text, size: nil) == nil)
    }
}
