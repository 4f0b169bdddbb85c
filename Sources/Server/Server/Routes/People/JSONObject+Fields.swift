import LiftboardAccounts
import LiftboardCore
import LiftboardJSON
import LiftboardOutgoing
import LiftboardProtocol

/// Reading the members of a request's body.
extension JSONObject {
  func name(_ member: String = "name") throws(JSONError) -> String? {
    guard let text: String = try optional(member) else { return nil }
    guard !text.allSatisfy(\.isWhitespace) else {
      throw JSONError("must not be blank").inside(member)
    }
    return try required(member, as: PersonName.self).text
  }

  func requiredName() throws(JSONError) -> String {
    guard let name = try name() else { throw JSONError("is missing").inside("name") }
    return name
  }

  func role(_ member: String = "role") throws(JSONError) -> Role {
    guard case let role:Role = try required(member), Role.all.contains(role) else {
      throw JSONError("must be owner, editor or viewer").inside(member)
    }
    return role
  }

  /// Nil if it is absent, `null` or empty.
  func email() throws(JSONError) -> String? {
    guard let text: String = try optional("email"), !text.isEmpty else { return nil }
    guard Mailbox(address: text) != nil else {
      throw JSONError("must be an address like ana@example.org").inside("email")
    }
    return text
  }

  func newPassword() throws(JSONError) -> String {
    let password: String = try required("password")
    guard Password.lengths.contains(password.unicodeScalars.count) else {
      let (least, most) = (Password.lengths.lowerBound, Password.lengths.upperBound)
      throw JSONError("must have \(least) to \(most) characters").inside("password")
    }
    return password
  }
}
