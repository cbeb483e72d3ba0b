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
        try stream { emit in try emit(lines) }
    }

    /// Like `show`, for more lines than should be held at once. If the reader leaves, `emit` throws a closed pipe.
    package func stream(_ body: (_ emit: ([StyledText]) throws -> Void) throws -> Void) throws {
        let output = PagedOutput(height: height, environment: environment)
        do {
            try body { lines in for line in lines { try output.writeLine(bytes(of: line)) } }
        } catch {
            try? output.finish()
            throw error
        }
        try output.finish()
    }

    /// With the escape codes of its colours, if they are on.
    package func bytes(of line: StyledText) -> [UInt8] {
        var bytes: [UInt8] = []
        for span in line.spans {
            let code = layout.hasColor ? span.style.ansiCode : nil
            if let code { bytes += "\u{1B}[\(code)m".utf8 }
            bytes += span.text.utf8
            if code != nil { bytes += "\u{1B}[0m".utf8 }
        }
        return bytes
    }

    package func show(json: JSON) throws {
        try File.standardOutput.write(json.text + "\n")
    }

    /// To standard error.
    package static func tell(_ message: String, ending: String = "\n") {
        try? File.standardError.write(StyledText(message).plainText + ending)
    }

    /// Waits for Enter.
    package func pause(_ message: String) throws {
        Self.tell(message + " ", ending: "")
        _ = try File.standardInput.read(upTo: 1024)
    }

    /// The end of input is a no.
    package func confirm(_ question: String, byDefault: Bool) throws -> Bool {
        Self.tell(question + (byDefault ? " [Y/n] " : " [y/N] "), ending: "")
        let bytes = try File.standardInput.read(upTo: 1024)
        let answer = String(utf8: bytes).trimmed.lowercased()
        return answer.isEmpty ? byDefault && !bytes.isEmpty : answer == "y" || answer == "yes"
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
        case .emphasis: "3"
        case .code: "35"
        case .link: "4"
        case .struck: "9"
        case .added: "4;32"
        case .removed: "9;31"
        case .picture(let ink, let paper): "38;5;\(ink);48;5;\(paper)"
        }
    }
}
