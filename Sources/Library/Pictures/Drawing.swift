import DaybookModel
import DaybookStore
import DaybookText

/// Draws pictures for a terminal, through chafa.
package struct Drawing {
    package enum Manner: Sendable {
        /// The best that the terminal knows: the kitty, iTerm2 or sixel protocol, or else block characters.
        case best
        /// Block characters in the 240 colours that no theme changes, in the basic 8, or in none.
        case blocks(colors: Int)
    }

    private let journal: Journal
    private let decoders: Decoders

    /// Nil unless chafa is installed.
    package init?(journal: Journal, environment: [String: String]) {
        self.journal = journal
        decoders = Decoders(environment: environment)
        guard decoders.has(.chafa) else { return nil }
    }

    /// With its escape codes. Nil if the file is no picture that can be read.
    package func draw(_ file: AttachedFile, _ manner: Manner, columns: Int, rows: Int) throws -> [UInt8]? {
        guard file.isPicture, let loaded = try LoadedFile(file, in: journal), !loaded.isPDF else { return nil }
        var arguments = ["--animate=off", "--polite=on", "--size=\(columns)x\(rows)"]
        if case .blocks(let colors) = manner {
            arguments += ["--format=symbols", "--optimize=0", "--colors=" + (colors > 0 ? String(colors) : "none")]
        }
        func draw(_ picture: LoadedFile) throws -> [UInt8]? {
            try decoders.run(.chafa, arguments + ["-"], on: picture).flatMap { $0.isEmpty ? nil : $0 }
        }
        // Which formats chafa reads depends on its build.
        return try draw(loaded) ?? decoders.jpeg(of: loaded).flatMap(draw)
    }
}
