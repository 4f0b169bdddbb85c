"""What the scripts do before they build, on systems that stand-in programs pretend to be."""

import shutil
import subprocess

import pytest
from browser.chromium import system_chromium
from harness.server import ROOT
from harness.waiting import PATIENCE

REAL_PROGRAMS = "bash", "cmp", "cp", "dirname", "env", "grep", "sed", "sort", "tr", "true"


class System:
    """Debian 12 with Swift 6.3, seen by root. Its apt installs nothing, and only takes notes."""

    def __init__(self, folder):
        self.folder = folder
        self.path = folder / "bin"
        self.path.mkdir()
        (folder / "liftboard").mkdir()
        for name in REAL_PROGRAMS:
            (self.path / name).symlink_to(shutil.which(name))
        (folder / "calls").touch()
        (folder / "os-release").write_text("ID=debian\n")
        self.add("id", "echo 0")
        self.add("dpkg", "echo amd64")
        self.add("dpkg-query")
        self.add("apt-get")
        self.add("playwright")
        self.add("swift", "echo 'Swift version 6.3.1 (swift-6.3.1-RELEASE)'")
        self.add("python3", "echo 3.11.2")

    def add(self, name, script=""):
        program = self.path / name
        program.write_text(f'#!/bin/sh\necho "{name} $*" >>{self.folder}/calls\n{script}\n')
        program.chmod(0o755)

    def calls(self, start):
        lines = (self.folder / "calls").read_text().splitlines()
        return [line for line in lines if line.startswith(start)]

    def run(self, script, status=0):
        """Returns what it complains of."""
        done = subprocess.run(
            [self.path / "bash", "-euo", "pipefail", "-c", f"source Tests/tools.sh; {script}"],
            cwd=ROOT,
            env={
                "PATH": self.path,
                "XDG_CACHE_HOME": self.folder,
                "OS_RELEASE": self.folder / "os-release",
            },
            capture_output=True,
            text=True,
            timeout=PATIENCE,
            check=False,
        )
        assert done.returncode == status, done.stderr
        return done.stderr


@pytest.fixture
def system(tmp_path):
    return System(tmp_path)


@pytest.mark.parametrize("command", ["deploy/start", "Tests/run"])
def test_an_old_swift_is_named_before_anything_is_installed(system, command):
    system.add("swift", "echo 'Swift version 6.0.3 (swift-6.0.3-RELEASE)'")
    complaint = system.run(command, status=1)
    assert "needs Swift 6.1 or later" in complaint
    assert "this is Swift 6.0.3" in complaint
    assert system.calls("apt-get") == []


@pytest.mark.parametrize("version", ["6.1", "6.10.2", "7.0-dev"])
def test_a_recent_swift_is_accepted(system, version):
    system.add("swift", f"echo 'Swift version {version} (LLVM 1a2b)'")
    system.run("require_swift")


def test_a_swift_that_is_missing_or_cannot_start_is_explained(system):
    system.add("swift", "echo 'libxml2.so.2: cannot open shared object file' >&2; exit 127")
    assert "libxml2.so.2" in system.run("deploy/start", status=1)
    (system.path / "swift").unlink()
    assert "no swift on the PATH" in system.run("deploy/start", status=1)


@pytest.mark.parametrize("version", ["3.9.2", "3.10.12"])
def test_an_old_python_is_named_before_anything_is_installed(system, version):
    system.add("python3", f"echo {version}")
    complaint = system.run("Tests/run", status=1)
    assert f"need Python 3.11 or later as python3, but found {version}" in complaint
    assert system.calls("apt-get") == []


def test_a_missing_python_is_installed(system):
    (system.path / "python3").rename(system.folder / "python3")
    system.add("apt-get", f'[ "$1" = update ] || cp {system.folder}/python3 {system.path}')
    system.run("require_python")
    assert system.calls("apt-get install")[0].endswith(" python3-venv")


def test_only_missing_packages_are_installed_whatever_they_are_now_called(system):
    known = [
        "installed amd64 libcurl4t64 libcurl4 (= 8.14.1-2), libcurl",
        "installed all tzdata",
        "installed i386 zlib1g-dev",
        "config-files amd64 git",
    ]
    system.add("dpkg-query", "\n".join(f"echo '{line}'" for line in known))
    system.run("install_packages libcurl4 tzdata")
    assert system.calls("apt-get") == []
    system.run("install_packages libcurl4 zlib1g-dev git")
    assert system.calls("apt-get install")[0].endswith("recommends zlib1g-dev git")


def test_an_ordinary_user_installs_through_sudo(system):
    system.add("id", "echo 1000")
    system.add("sudo", '"$@"')
    system.run("install_packages git")
    assert "apt-get install" in system.calls("sudo")[-1]


@pytest.mark.parametrize("has_sudo", [False, True], ids=["no sudo", "not allowed to use it"])
def test_a_user_without_sudo_is_told_what_root_must_run(system, has_sudo):
    system.add("id", "echo 1000")
    if has_sudo:
        system.add("sudo", "exit 1")
    complaint = system.run("deploy/start", status=1)
    assert "su --login --command 'apt-get update && apt-get install" in complaint
    assert "libsqlite3-dev" in complaint
    assert system.calls("apt-get") == []


def test_debian_gets_its_own_chromium(system):
    system.run("install_chromium")
    assert system.calls("apt-get install")[-1].endswith(" chromium")
    assert system.calls("playwright") == []


def test_ubuntu_gets_playwrights_chromium_once(system):
    (system.folder / "os-release").write_text("ID=ubuntu\nID_LIKE=debian\n")
    system.run("install_chromium; install_chromium")
    assert len(system.calls("playwright install")) == 1
    assert not any("chromium" in call for call in system.calls("apt-get"))


def test_a_chromium_that_is_a_snap_is_passed_over(system, monkeypatch):
    monkeypatch.setenv("PATH", str(system.path))
    system.add("chromium")
    assert system_chromium() == str(system.path / "chromium")
    (system.path / "chromium").rename(system.path / "snap")
    (system.path / "chromium").symlink_to("snap")
    assert system_chromium() is None
