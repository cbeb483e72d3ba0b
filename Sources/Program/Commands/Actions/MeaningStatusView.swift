import DaybookEmbedding
import DaybookMeaning
import DaybookMessages
import DaybookModel

/// What `config meaning` says.
struct MeaningStatusView {
    private let status: MeaningSetting.Status?
    /// Why the model cannot be used, if it cannot.
    private let problem: Message?
    private let program: String

    init(_ status: MeaningSetting.Status?, modelError: (any Error)?, program: String) {
        self.status = status
        problem = modelError.map { Message($0) }
        self.program = program
    }

    var json: JSON {
        .object([
            "meaning": .string(status == nil ? "off" : "on"),
            "model": status.map { .string($0.source.name) } ?? .null,
            "embedded": .integer(status.map { $0.entries - $0.waiting } ?? 0),
            "waiting": .integer(status?.waiting ?? 0),
            "problem": problem.map { .string($0.cause) } ?? .null,
        ])
    }

    var sentences: [String] {
        guard let status else { return ["Search by meaning is off."] }
        let state = "Search by meaning is on, with \(status.source.name)."
        if let problem { return [state, problem.cause, problem.nextStep] }
        let entries = status.entries.counting("entry", "entries")
        guard status.waiting > 0 else { return [state, "Embedded: \(entries)."] }
        return [
            state, "Embedded: \((status.entries - status.waiting).grouped) of \(entries).",
            "To finish, run: \(program) config meaning on",
        ]
    }

    static func announcement(of model: PublishedModel, from hub: ModelHub, into folder: String) -> String {
        """
        Fetching the \(model.alias) model, \(model.repository) (\((model.size + 500_000) / 1_000_000) MB),
        from \(hub.address) into \(folder).
        None of your text is sent.
        """
    }

    static func reassurance(program: String) -> String {
        "You can write and search meanwhile. After Ctrl-C, `\(program) config meaning on` goes on from there."
    }
}
