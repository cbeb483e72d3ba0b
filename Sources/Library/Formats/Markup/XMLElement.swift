import DaybookModel
import DaybookSystem
import DaybookText

/// One record of an XML file, with all that is inside it.
struct XMLElement {
    /// What an element takes in memory beside its text.
    private static let overhead: Int = 128

    let name: String
    let attributes: [String: String]
    private(set) var children: [XMLElement] = []
    private var bytes: [UInt8] = []

    var text: String { String(utf8: bytes) }

    /// Streams the outermost elements called `name`. `visit` also gets the element that each stands in, without
    /// children. The text of elements called `skipped`, such as a picture's data, is never held:
    /// `passing` gets it a piece at a time, with the element's name, and nil as the element closes.
    static func each(
        named name: String, in stream: TextStream, skipping skipped: Set<String> = [],
        passing: (String, [UInt8]?) throws -> Void = { _, _ in },
        visit: (XMLElement, _ parent: XMLElement?) throws -> Void
    ) throws {
        var above: [XMLElement] = []
        var inside: [XMLElement] = []
        var size = 0
        try MarkupParser.readXML(stream) { event in
            switch event {
            case .open(let opened, let attributes):
                let element = XMLElement(name: opened, attributes: attributes)
                if inside.isEmpty { size = 0 }
                if inside.isEmpty && opened != name { above.append(element) } else { inside.append(element) }
                size += overhead + attributes.reduce(0) { $0 + overhead + $1.key.utf8.count + $1.value.utf8.count }
            case .text(let bytes):
                guard let last = inside.indices.last else { return }
                guard !skipped.contains(inside[last].name) else { return try passing(inside[last].name, bytes) }
                inside[last].bytes += bytes
                size += bytes.count
            case .close:
                guard let closed = inside.popLast() else { return above.removeLast(min(1, above.count)) }
                if skipped.contains(closed.name) { try passing(closed.name, nil) }
                guard let last = inside.indices.last else { return try visit(closed, above.last) }
                inside[last].children.append(closed)
            }
            guard size <= MarkupParser.longestHTML else { throw LimitError.entrySize.at(stream.name) }
        }
    }

    subscript(name: String) -> XMLElement? { children.first { $0.name == name } }

    func all(_ name: String) -> [XMLElement] { children.filter { $0.name == name } }

    /// A child's text, trimmed. Nil if there is none.
    func text(of name: String) -> String? { self[name]?.text.nonBlank }

    /// For an element of a property list.
    var propertyValue: JSON {
        switch name {
        case "dict":
            let pairs = zip(children, children.dropFirst()).filter { $0.0.name == "key" && $0.1.name != "key" }
            return .object(JSONObject(members: pairs.map { JSONObject.Member($0.text, $1.propertyValue) }))
        case "array": return .array(children.map(\.propertyValue))
        case "true", "false": return .bool(name == "true")
        case "real", "integer": return Double(text.trimmed).map(JSON.real) ?? .null
        case "data": return .null
        default: return .string(text)
        }
    }
}
