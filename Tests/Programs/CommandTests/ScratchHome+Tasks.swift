import Foundation
import TestSupport
import Testing

extension ScratchHome {
    /// Runs `rowan tasks`, for a user in Berlin.
    func tasks(_ words: [String]) throws -> Outcome {
        try run(Checkout.program("rowan"), ["tasks"] + words, environment: ["TZ": "Europe/Berlin"])
    }

    /// What a command that must succeed prints, without the last line break.
    @discardableResult
    func output(_ words: String..., at location: SourceLocation = #_sourceLocation) throws -> String
    {
        let outcome = try tasks(words)
        try #require(outcome.status == 0, "\(outcome.errors)", sourceLocation: location)
        return String(outcome.output.dropLast())
    }

    /// For each object that a command prints with `--json`, the values of these keys on one line.
    func values(_ keys: String, of words: String...) throws -> [String] {
        func text(_ value: Any?) -> String {
            if let texts = value as? [String] { return "[" + texts.joined(separator: ",") + "]" }
            return value is NSNull ? "-" : value.map { "\($0)" } ?? "missing"
        }
        let json = try JSONSerialization.jsonObject(
            with: Data(tasks(words + ["--json"]).output.utf8))
        return try #require(json as? [[String: Any]]).map { object in
            keys.split(separator: " ").map { text(object[String($0)]) }.joined(separator: " ")
        }
    }
}
