import DaybookModel
import DaybookSystem
import DaybookText

/// Standard output and standard error: colour, width and the pager.
package struct Console {
    package enum ColorChoice: String, CaseIterable, Sendable {
        case auto, always, never
    }

    package let layout: Layout
    private let environment: [String: String]
    /// Nil unless standard output is a terminal.
    private let height: Int?

    package init(color: ColorChoice, environment: [String: String]) {
        self.environment = environment
        let isTerminal = File.standardOutput.isTerminal
        let size = isTerminal ? File.standardOutput.terminalSize ?? File.TerminalSize(columns: 80, rows: 24) : nil
        let isWanted = isTerminal && environment["NO_COLOR", default: ""].isEmpty && environment["TERM"] != "dumb"
        let columns = size?.columns ?? environment["COLUMNS"].flatMap { Int($0) }
        // Longer lines are hard to read, however wide the window.
        layout = Layout(
            width: columns.map { min(max($0, 20), 110) }, hasColor: color == .always || (color == .auto && isWanted))
        height = size?.rows
    }

    /// Whether there is someone to answer a question.
    package var canAsk: Bool { File.standardInput.isTerminal && File.standardError.isTerminal }

    /// Through the pager if it would not fit on the screen.
    package func show(_ lines: [StyledText]) throws {
        var bytes: [UInt8] = []
        for line in lines {
            for span in line.spans {
                let code = layout.hasColor ? span.style.ansiCode : nil
                if let code { bytes += "\u{1B}[\(code)m".utf8 }
                bytes += span.text.utf8
                if code != nil { bytes += "\u{1B}[0m".utf8 }
            }
            bytes.append(0x0A)
        }
        if let height, lines.count >= height, try page(bytes) { return }
        try File.standardOutput.write(bytes)
    }

    package func show(_ sentence: StyledText) throws {
        try show(layout.paragraph(sentence))
    }

    package func show(json: JSON) throws {
        try File.standardOutput.write(json.text + "\n")
    }

    /// To standard error.
    package static func tell(_ message: String, ending: String = "\n") {
        try? File.standardError.write(StyledText(message).plainText + ending)
    }

    /// The end of input is a no.
    package func confirm(_ question: String, byDefault: Bool) throws -> Bool {
        Self.tell(question + (byDefault ? " [Y/n] " : " [y/N] "), ending: "")
        let bytes = try File.standardInput.read(upTo: 1024)
        let answer = String(utf8: bytes).trimmed.lowercased()
        return answer.isEmpty ? byDefault && !bytes.isEmpty : answer == "y" || answer == "yes"
    }

    /// False if there is no pager to run.
    private func page(_ bytes: [UInt8]) throws -> Bool {
        guard let pager = environment["PAGER"] ?? Shell.firstInstalled(of: ["less"], environment: environment),
            !pager.isBlank
        else { return false }
        var settings = environment
        // Colours need R. It goes first, since an option such as -P takes all that follows it.
        settings["LESS"] = environment["LESS"].map { "-R " + $0 } ?? "-FRX"
        // What is searched for in the pager would otherwise be saved in a file.
        settings["LESSHISTFILE"] = "-"
        return ![126, 127].contains(try Shell.run(pager, environment: settings, input: bytes))
    }
}

extension Style {
    /// Only the eight basic colours, which every theme makes legible.
    fileprivate var ansiCode: String? {
        switch self {
        case .plain: nil
        case .match, .currentMatch: "1;31"
        case .faint: "2"
        case .heading: "1"
        case .id, .star, .notice: "33"
        case .date, .chart: "32"
        case .tag: "36"
        case .added: "4;32"
        case .removed: "9;31"
        }
    }
}
