import LiftboardArguments
import LiftboardJSON

/// One thing that an assistant can do. Its JSON Schema and the checks of its arguments come from this.
struct Tool: Sendable {
  struct Parameter {
    enum Kind: String {
      case text = "a string"
      case flag = "true or false"
      case count = "a whole number, 0 or more"
      case names = "an array of strings"
      case texts = "an object of strings"
    }

    let name: String
    let kind: Kind
    let isRequired: Bool
    let help: String

    init(_ name: String, _ kind: Kind = .text, isRequired: Bool = false, help: String) {
      self.name = name
      self.kind = kind
      self.isRequired = isRequired
      self.help = help
    }
  }

  let name: String
  let summary: String
  let changesBoard: Bool
  let parameters: [Parameter]
  let run: @Sendable (Agent, JSONObject) async throws -> JSONObject

  var definition: JSON {
    let properties = parameters.map { parameter -> JSONObject.Member in
      var schema = parameter.kind.schema
      schema["description"] = .string(parameter.help)
      return (parameter.name, .object(schema))
    }
    return [
      "name": .string(name), "description": .string(summary),
      "inputSchema": [
        "type": "object", "properties": .object(JSONObject(members: properties)),
        "required": .array(parameters.filter(\.isRequired).map { .string($0.name) }),
        "additionalProperties": false,
      ],
      "annotations": ["readOnlyHint": .bool(!changesBoard), "openWorldHint": false],
    ]
  }

  /// The arguments without those that are `null`, which models send for "not given".
  func checked(_ arguments: JSONObject) throws(Failure) -> JSONObject {
    let given = JSONObject(members: arguments.filter { !$0.value.isNull })
    for (name, value) in given {
      guard let parameter = parameters.first(where: { $0.name == name }) else {
        let known = parameters.map(\.name).joined(separator: ", ")
        throw Failure(.wrongUsage, "\(self.name) has no `\(name)`. It takes: \(known).")
      }
      guard parameter.kind.admits(value) else {
        throw Failure(.wrongUsage, "`\(name)` must be \(parameter.kind.rawValue).")
      }
    }
    if let missing = parameters.first(where: { $0.isRequired && given[$0.name] == nil }) {
      throw Failure(.wrongUsage, "`\(missing.name)` is missing.")
    }
    return given
  }
}

extension Tool.Parameter.Kind {
  fileprivate var schema: JSONObject {
    switch self {
    case .text: ["type": "string"]
    case .flag: ["type": "boolean"]
    case .count: ["type": "integer", "minimum": 0]
    case .names: ["type": "array", "items": ["type": "string"]]
    case .texts: ["type": "object", "additionalProperties": ["type": "string"]]
    }
  }

  fileprivate func admits(_ value: JSON) -> Bool {
    switch self {
    case .text: value.string != nil
    case .flag: value.bool != nil
    case .count: value.int ?? -1 >= 0
    case .names: value.array?.allSatisfy { $0.string != nil } == true
    case .texts: value.object?.allSatisfy { $0.value.string != nil } == true
    }
  }
}
