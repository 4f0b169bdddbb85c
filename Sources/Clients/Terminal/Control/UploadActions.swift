import Glibc
import LiftboardClient
import LiftboardCore

/// Uploads files in the background, and keeps a record of each until it is stored.
struct UploadActions: WorkspaceUser {
  let workspace: Workspace

  func upload(_ files: [OutgoingFile], to destination: Destination) {
    let receipt = client.drop(files.map(\.dropItem), at: destination, base: scene.live.position)
    ops.track(receipt, as: .drop(at: destination))
    let uploads = files.map {
      UnsentWork.Upload(placeholder: $0.id, path: Self.absolute($0.path ?? ""), size: $0.size)
    }
    workspace.uploads += uploads
    send(uploads) { [client] index throws(ClientError) in
      try await client.fulfil(receipt, with: files[index])
    }
  }

  /// Sends the bytes for placeholders that an earlier terminal made.
  func resume(_ uploads: [UnsentWork.Upload]) {
    send(uploads) { [client] index throws(ClientError) in
      var file = try OutgoingFile(path: uploads[index].path)
      guard file.size == uploads[index].size else {
        throw ClientError(.invalid, "The file has changed since it was dropped.")
      }
      file.id = uploads[index].placeholder
      try await client.put(file, progress: nil)
    }
  }

  /// Sends one file at a time, from `index` on.
  private func send(
    _ uploads: [UnsentWork.Upload], from index: Int = 0,
    by transfer: @escaping @Sendable (Int) async throws(ClientError) -> Void
  ) {
    guard let upload = uploads.dropFirst(index).first else { return }
    workspace.inBackground {
      var failure: ClientError?
      do throws(ClientError) { try await transfer(index) } catch { failure = error }
      return { [failure] workspace in
        if let failure {
          // When the link has stopped working, the record stays for the next terminal.
          guard failure.kind != .denied, !workspace.ops.isClosed else { return }
          let name = upload.path.split(separator: "/").last ?? ""
          workspace.scene.notice = Span("“\(name)” was not uploaded. \(failure)", .bad)
        }
        workspace.uploads.removeAll { $0 == upload }
        UploadActions(workspace: workspace).send(uploads, from: index + 1, by: transfer)
      }
    }
  }

  /// The next terminal may start in another folder.
  private static func absolute(_ path: String) -> String {
    guard !path.hasPrefix("/"), let folder = getcwd(nil, 0) else { return path }
    defer { free(folder) }
    return "\(String(cString: folder))/\(path)"
  }
}
