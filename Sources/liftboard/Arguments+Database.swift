import LiftboardArguments
import LiftboardStorage

extension Option {
  static let database = Option(
    setting: "database", "URL", help: "Keep everything but files in PostgreSQL: postgresql://…")
}

extension Arguments {
  /// `--database`, or nil for the data folder's own.
  var database: PostgresAddress? {
    get throws(Failure) {
      guard let url = self["database"], !url.isEmpty else { return nil }
      guard let address = PostgresAddress(url) else {
        throw Failure(
          .wrongUsage,
          """
          --database must be like postgresql://USER:PASSWORD@HOST:5432/NAME. In a password, \
          write @ as %40, / as %2F and % as %25.
          """)
      }
      return address
    }
  }
}
