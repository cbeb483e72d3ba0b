import Foundation
import Support

extension Binary {
    private struct Printed: Decodable {
        let body: String
    }

    /// The body of each version, oldest first.
    func history(_ id: Int) throws -> [String] {
        try JSONDecoder().decode([Printed].self, from: Data(run("history", "\(id)", "--json").output.utf8)).map(\.body)
    }

    /// The body of each exported entry.
    func bodies() throws -> [String] {
        try run("export").output.split(separator: "\n").map {
            try JSONDecoder().decode(Printed.self, from: Data($0.utf8)).body
        }
    }
}
