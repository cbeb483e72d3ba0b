extension Command {
    static let config: Command = Command(
        name: "config", arguments: "[KEY [VALUE]]", argumentCount: 0...2,
        completion: .choice(["languages", "meaning", "template"]),
        summary: "Show or change the journal's settings.",
        detail: "The key \"languages\" lists the languages whose word forms a search uses; "
            + "\"default\" means English and your locale's language. "
            + "The key \"meaning\" is on, off, or a model's name or folder. "
            + "The key \"template\" names the file that a new entry starts from.",
        examples: ["config", "config languages en,de", "config meaning on"], run: { try $0.configure() })
}
