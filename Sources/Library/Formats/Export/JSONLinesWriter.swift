import DaybookModel
import DaybookSystem

/// One entry a line, with nothing lost.
final class JSONLinesWriter: EntryWriter {
    private let output: BufferedOutput

    init(output: BufferedOutput) {
        self.output = output
    }

    func write(_ entry: Entry) throws {
        try output.write(entry.json.text)
        try output.write("\n")
    }

    func finish() throws {
        try output.flush()
    }
}
