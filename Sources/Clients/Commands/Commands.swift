import LiftboardArguments

extension Command {
  /// The commands that speak to a running server.
  package static let clients: [Command] = [
    .new, .boards, .remember, .forget, .login, .logout, .inbox,
    .show, .watch, .activity, .comments,
    .add, .move, .copy, .edit, .comment, .attach, .download,
    .archive, .unarchive, .delete, .undo, .redo, .mcp,
    .labels, .people, .me, .links, .importBoard, .exportBoard, .deleteBoard,
  ]
}
