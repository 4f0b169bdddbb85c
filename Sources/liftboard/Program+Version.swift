import LiftboardArguments

extension Program {
  static let currentVersion = "0.1.0"
}
