import DaybookMessages
import DaybookModel

/// A tool's arguments, checked against its parameters. A null counts as left out.
struct MCPArguments {
    private let values: JSONObject

    init(_ given: JSONObject, for tool: MCPTool) throws {
        values = JSONObject(members: given.members.filter { $0.value != .null })
        // A client may hold a list of tools from when search by meaning was on.
        let parameters = tool.parameters(offersMeaning: true)
        let names = parameters.map(\.name)
        if let unknown = values.members.first(where: { !names.contains($0.key) }) {
            throw ToolError.unknownArgument(unknown.key, known: names)
        }
        for parameter in parameters { try check(parameter) }
    }

    func text(_ name: String) -> String? { values[name]?.string }

    func integer(_ name: String) -> Int? { Self.integer(values[name]) }

    func integers(_ name: String) -> [Int]? { values[name]?.array?.compactMap(Self.integer) }

    /// Models often put a number in quotes.
    private static func integer(_ value: JSON?) -> Int? {
        switch value {
        case .number(let digits), .string(let digits): Int(digits) ?? Double(digits).flatMap { Int(exactly: $0) }
        default: nil
        }
    }

    func isTrue(_ name: String) -> Bool { values[name] == .bool(true) }

    private func check(_ parameter: MCPTool.Parameter) throws {
        let name = parameter.name
        guard let value = values[name] else { return }
        switch parameter.kind {
        case .text:
            guard value.string != nil else { throw ToolError.notText(name) }
        case .ids:
            guard let items = value.array, items.count <= MCPTool.mostIDs, integers(name)?.count == items.count else {
                throw ToolError.notIDs(name, most: MCPTool.mostIDs)
            }
        case .boolean:
            guard case .bool = value else { throw ToolError.notAChoice(name, choices: ["true", "false"]) }
        case .choice(let choices):
            guard choices.contains(value.string ?? "") else { throw ToolError.notAChoice(name, choices: choices) }
        case .integer(let range):
            guard let number = integer(name), range.contains(number) else { throw ToolError.notInRange(name, range) }
        }
    }
}
