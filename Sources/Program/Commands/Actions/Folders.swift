import DaybookSystem

extension Command {
    static let folders: Command = Command(
        name: "folders", arguments: "[add|remove PATH]", argumentCount: 0...2, completion: .paths,
        summary: "Follow folders of notes where they lie, or list those that are followed.",
        examples: ["folders add ~/vault", "folders", "folders remove ~/vault"], run: { _ in throw Cancelled() })
}
