"""What compiled against the release's library must compile against this one.

`swift package diagnose-api-breaking-changes` runs the same tool, but also reports `package`
declarations, which no user can reach. Here those are taken out before the comparison.
"""

import copy
import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
RELEASED = Path(os.environ["RELEASED"])
PUBLIC_MODULES = "LiftboardClient", "LiftboardCore", "LiftboardProtocol", "LiftboardJSON"


def digester(*arguments):
    """Runs the tool from beside the compiler, since not every installer puts it on the PATH."""
    target = json.loads(subprocess.check_output(["swift", "-print-target-info"]))
    tool = Path(target["paths"]["runtimeResourcePath"]).parents[1] / "bin/swift-api-digester"
    subprocess.run([tool, *arguments], check=True)


def public_api(checkout, binary, folder):
    arguments = ["-I", Path(binary).resolve().parent / "Modules"]
    for module_map in (checkout / "Sources").rglob("module.modulemap"):
        arguments += ["-I", module_map.parent]
    for module in PUBLIC_MODULES:
        arguments += ["-module", module]
    digester("-dump-sdk", "-abort-on-module-fail", *arguments, "-o", folder / "api.json")
    api = json.loads((folder / "api.json").read_text())
    root = api["ABIRoot"]
    hidden = {node["usr"] for node in root["children"] if node.get("isInternal")}
    remove_hidden(root, hidden)
    assert {node["moduleName"] for node in root["children"]} >= set(PUBLIC_MODULES)
    return api


def remove_hidden(node, hidden_types):
    for name in node.keys() & {"children", "accessors", "conformances"}:
        node[name] = [
            part
            for part in node[name]
            if not part.get("isInternal")
            and part["kind"] != "Import"
            and part.get("usr") not in hidden_types
        ]
        for part in node[name]:
            remove_hidden(part, hidden_types)


def breaks(old, new, folder):
    (folder / "old.json").write_text(json.dumps(old))
    (folder / "new.json").write_text(json.dumps(new))
    inputs = ["-input-paths", folder / "old.json", "-input-paths", folder / "new.json"]
    digester("-diagnose-sdk", *inputs, "-o", folder / "report.txt")
    lines = (folder / "report.txt").read_text().splitlines()
    return [line for line in lines if line and not line.startswith("/*")] + made_async(old, new)


def symbols(node):
    if "declKind" in node and "usr" in node:
        yield node["usr"], node["printedName"]
    for part in node.get("children", []) + node.get("accessors", []):
        yield from symbols(part)


def made_async(old, new):
    """The tool overlooks these. In a symbol's mangled name, `Ya` stands for `async`."""
    before, after = dict(symbols(old["ABIRoot"])), dict(symbols(new["ABIRoot"]))
    gone = before.keys() - after.keys()
    return [f"{name} is now async" for usr, name in after.items() if usr.replace("Ya", "") in gone]


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    return public_api(RELEASED, RELEASED / "liftboard", tmp_path_factory.mktemp("released"))


def test_nothing_public_is_gone_or_changed(released, tmp_path):
    found = breaks(released, public_api(ROOT, os.environ["NEW_BINARY"], tmp_path), tmp_path)
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("owner", "member"),
    [("BoardClient", "move"), ("Item", "title"), ("Position", "seq"), ("JSON", "string")],
)
def test_a_member_that_is_taken_from_any_module_is_noticed(released, tmp_path, owner, member):
    changed = copy.deepcopy(released)
    [node] = [node for node in changed["ABIRoot"]["children"] if node["name"] == owner]
    node["children"] = [child for child in node["children"] if child["name"] != member]
    assert any(f"{owner}.{member}" in line for line in breaks(released, changed, tmp_path))
