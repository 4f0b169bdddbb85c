"""Package.swift says what each module imports, and the layers of Sources/ hold.

The compiler checks neither: it lets a module import anything that happens to be built already.
"""

import json
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
MAY_USE = {
    "Board": {"Board"},
    "Network": {"Network", "Libraries"},
    "Server": {"Server", "Board", "Network", "Libraries"},
    "Clients": {"Clients", "Board", "Network", "Libraries"},
    "Libraries": set(),
    "liftboard": {"Clients", "Server", "Board", "Network", "Libraries"},
}
LIBC = {"CLinux"}
"""It only declares what Swift's Glibc leaves out, so any layer may use it, as it may Glibc."""
IMPORT = re.compile(
    r"^\s*(?:@\w+(?:\(\w+\))?\s+)*(?:(?:public|package|internal|fileprivate|private)\s+)?"
    r"import\s+(?:(?:struct|class|enum|protocol|typealias|func|let|var)\s+)?(\w+)",
    re.MULTILINE,
)


@dataclass
class Module:
    name: str
    layer: str | None
    """Its folder in Sources/. Tests have none."""
    is_plugin: bool
    declared: set[str]
    imported: set[str]


@pytest.fixture(scope="module")
def modules(tmp_path_factory):
    manifest = subprocess.check_output(
        ["swift", "package", "--scratch-path", tmp_path_factory.mktemp("build"), "dump-package"],
        cwd=ROOT,
        env=os.environ | {"LIFTBOARD_FUZZ": "1"},
    )
    targets = json.loads(manifest)["targets"]
    names = {target["name"] for target in targets}
    return {target["name"]: read_module(target, names) for target in targets}


def read_module(target, our_names):
    parent = "Tests" if target["type"] == "test" else "Sources"
    folder = Path(target.get("path") or f"{parent}/{target['name']}")
    files = list((ROOT / folder).rglob("*.swift"))
    assert files or folder.parts[1] == "Libraries", f"{folder} has no Swift file"
    return Module(
        name=target["name"],
        layer=folder.parts[1] if folder.parts[0] == "Sources" else None,
        is_plugin=target["type"] == "plugin",
        # Each is like {"target": ["LiftboardCore", null]}.
        declared={value[0] for entry in target["dependencies"] for value in entry.values()},
        imported={name for file in files for name in IMPORT.findall(file.read_text())} & our_names,
    )


def test_each_module_declares_what_it_imports(modules):
    faults = [
        f"{module.name} imports {name}, which Package.swift does not declare"
        for module in modules.values()
        for name in sorted(module.imported - module.declared)
    ]
    assert not faults, "\n".join(faults)


def test_each_module_imports_what_it_declares(modules):
    faults = [
        f"Package.swift says that {module.name} uses {name}, which it does not import"
        for module in modules.values()
        if not module.is_plugin  # A plugin runs what it depends on.
        for name in sorted(module.declared - module.imported)
    ]
    assert not faults, "\n".join(faults)


def test_each_layer_uses_only_those_below_it(modules):
    assert {module.layer for module in modules.values()} - {None} == set(MAY_USE)
    faults = [
        f"{module.name}, in {module.layer}, may not use {name}, in {modules[name].layer or 'Tests'}"
        for module in modules.values()
        if module.layer
        for name in sorted((module.declared | module.imported) - LIBC)
        if modules[name].layer not in MAY_USE[module.layer]
    ]
    assert not faults, "\n".join(faults)
