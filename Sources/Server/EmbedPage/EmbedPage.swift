import Foundation
import PackagePlugin

/// Turns the target's `web` folder into Swift source, bundled if esbuild is on the PATH. That folder
/// is a link to the real one, since the package manager notices a new file only inside a target.
@main
struct EmbedPage: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let folder = context.package.directoryURL.appending(path: "Sources/Server/Page/web")
    let paths = try FileManager.default.subpathsOfDirectory(atPath: folder.path + "/")
      .filter { !$0.hasPrefix(".") && !$0.contains("/.") && $0.contains(".") }.sorted()
    let output = context.pluginWorkDirectoryURL.appending(path: "EmbeddedFiles.swift")
    let bundling = findOnPath("esbuild").map { ["--esbuild", $0] } ?? []
    return [
      .buildCommand(
        displayName: bundling.isEmpty ? "Embedding web/ unbundled (no esbuild)" : "Bundling web/",
        executable: try context.tool(named: "PageEmbedder").url,
        arguments: bundling + [output.path, folder.path] + paths,
        inputFiles: paths.map { folder.appending(path: $0) }, outputFiles: [output])
    ]
  }

  private func findOnPath(_ program: String) -> String? {
    ProcessInfo.processInfo.environment["PATH"]?.split(separator: ":")
      .map { "\($0)/\(program)" }.first(where: FileManager.default.isExecutableFile)
  }
}
