"""The parts of the .deb that can be tried without building it. Tests/Packaging/run does the rest."""

import configparser
import os
import shutil
import subprocess
from itertools import pairwise

import pytest
from harness.server import ROOT

NOON = 1_800_000_000


class Repository:
    """A small project with the real deploy/source-version."""

    def __init__(self, folder):
        self.folder = folder
        for name in "Sources/main.swift", "docs/using.md", "web/main.js", "deploy/start":
            (folder / name).parent.mkdir(parents=True)
            (folder / name).touch()
        shutil.copy(ROOT / "deploy/source-version", folder / "deploy")
        self.git("init")
        self.changes = 0

    def git(self, *arguments, **environment):
        command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *arguments]
        environment = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull} | environment
        subprocess.run(command, cwd=self.folder, env=environment, check=True, capture_output=True)

    def change(self):
        self.changes += 1
        (self.folder / "Package.swift").write_text(f"// {self.changes}\n")

    def commit(self, time):
        self.change()
        self.git("add", ".")
        self.git("commit", "--message", "Change", GIT_COMMITTER_DATE=f"{time} +0900")

    def shallow_clone(self, to):
        self.git("clone", "--depth", "1", self.folder.as_uri(), to)
        return to

    def archive(self, to):
        to.mkdir()
        self.git("archive", "--output", to / "source.tar", "HEAD")
        subprocess.run(["tar", "--extract", "--file", "source.tar"], cwd=to, check=True)
        return to


@pytest.fixture
def repository(tmp_path):
    return Repository(tmp_path / "repository")


def version(folder):
    return "0.1.0+" + subprocess.check_output([folder / "deploy/source-version"], text=True).strip()


def assert_rising(versions):
    if not shutil.which("dpkg"):
        pytest.skip("only dpkg can say which version is later")
    for earlier, later in pairwise(versions):
        subprocess.run(["dpkg", "--validate-version", later], check=True)
        subprocess.run(["dpkg", "--compare-versions", earlier, "lt", later], check=True)


def test_the_version_rises_with_each_commit_whatever_the_clock_says(repository):
    versions = ["0.1.0"]
    for time in [NOON] * 11 + [NOON + 1, NOON - 3600, NOON + 2]:
        repository.commit(time)
        versions.append(version(repository.folder))
    assert_rising(versions)


def test_the_version_rises_across_shallow_clones_and_archives(repository, tmp_path):
    versions = ["0.1.0"]
    for number, copy in enumerate([repository.shallow_clone, repository.archive] * 2):
        repository.commit(NOON + 2 * number)
        versions.append(version(repository.folder))
        repository.commit(NOON + 2 * number + 1)
        versions.append(version(copy(tmp_path / str(number))))
    assert_rising(versions)


def test_an_archive_inside_another_repository_has_its_own_version(repository):
    repository.commit(NOON)
    archive = repository.archive(repository.folder / "vendor")
    repository.commit(NOON + 60)
    assert version(archive) == "0.1.0+20270115080000.1"


def test_an_uncommitted_change_comes_between_its_commit_and_the_next(repository):
    repository.commit(NOON)
    committed = version(repository.folder)
    repository.change()
    edited = version(repository.folder)
    repository.commit(NOON)
    assert_rising([committed, edited, version(repository.folder)])


def test_the_unit_waits_for_the_network_and_never_gives_up():
    unit = configparser.ConfigParser(interpolation=None, strict=False)
    unit.read(ROOT / "deploy/liftboard.service")
    assert unit["Unit"]["Wants"] == "network-online.target"
    assert "network-online.target" in unit["Unit"]["After"].split()
    assert unit["Unit"]["StartLimitIntervalSec"] == "0"
    assert unit["Service"]["Restart"] == "on-failure"
    assert int(unit["Service"]["RestartSec"]) >= 1
