import DaybookModel
import DaybookViewModels

extension Context {
    /// Shows the template, or sets it to `value`. "none" or nothing at all sets none.
    func configureTemplate(_ value: String?) throws -> Outcome {
        let path = value == "none" || value == "" ? nil : value
        // Read first, so that a refusal leaves no new journal behind.
        _ = try path.map(Template.init)
        let journal = try journal(path == nil ? .existing : .creatingIfNeeded)
        if value != nil { try Template.setUsualPath(path, of: journal) }
        let usual = try Template.usualPath(of: journal)
        try show(
            json: ["template": usual.map(JSON.string) ?? .null],
            or: (value == nil ? "" : "template ") + (usual ?? "none"))
        return .done
    }
}
