import re
import shutil
import subprocess

import pytest
from harness.server import ROOT

pytestmark = [pytest.mark.packaging, pytest.mark.timeout(900)]

MANIFEST = """// swift-tools-version: 6.0
import PackageDescription

let package = Package(
  name: "Mover",
  dependencies: [.package(url: "{url}", branch: "main")],
  targets: [
    .executableTarget(
      name: "Mover", dependencies: [.product(name: "LiftboardClient", package: "liftboard")])
  ])
"""


def publish(folder):
    """A repository of the package as it stands, whether or not that is committed."""
    for name in "Sources", "Tests", "web":
        shutil.copytree(ROOT / name, folder / name, symlinks=True)
    shutil.copy(ROOT / "Package.swift", folder)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-C", folder]
    for command in "init -qb main", "add .", "commit -qm Publish --no-gpg-sign --no-verify":
        subprocess.run(git + command.split(), check=True)
    return folder.as_uri()


def test_the_manuals_example_moves_a_card_from_a_package_of_its_own(tmp_path, board):
    manual = (ROOT / "docs/client.md").read_text()
    [example] = re.findall(r"```swift\n(import LiftboardClient\n.*?)```", manual, re.DOTALL)
    assert len(example.splitlines()) <= 12

    package = tmp_path / "mover"
    (package / "Sources/Mover").mkdir(parents=True)
    (package / "Sources/Mover/main.swift").write_text(example)
    (package / "Package.swift").write_text(MANIFEST.format(url=publish(tmp_path / "liftboard")))
    quick = ["--disable-index-store", "-debug-info-format", "none", "--disable-dependency-cache"]
    subprocess.run(["swift", "run", *quick, "Mover", board.link()], cwd=package, check=True)
    assert board.children("done") == ["x", "y", "a"]
