import errno
import os
import subprocess
from pathlib import Path

import pytest


class SmallDisk:
    """A real file system of a few megabytes, in a mount namespace of its own. Only a process that
    is started with `prefix` sees it at `path`."""

    def __init__(self, folder, megabytes):
        self.path = Path(folder) / "disk"
        self.path.mkdir()
        self.megabytes = megabytes
        self.junk_count = 0

    def __enter__(self):
        is_root = os.geteuid() == 0
        script = f'mount -t tmpfs -o size={self.megabytes}m tmpfs "$0" && echo ready && exec cat'
        self.holder = subprocess.Popen(
            ["unshare", "--mount" if is_root else "-rm", "sh", "-c", script, self.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        if not self.holder.stdout.readline():
            self.holder.communicate()
            pytest.skip("this system does not let us make a mount namespace")
        self.prefix = ["nsenter", "--target", str(self.holder.pid), "--mount"]
        if not is_root:
            self.prefix += ["--user", "--preserve-credentials"]
        return self

    def __exit__(self, *_):
        self.holder.communicate()

    def outside(self, path):
        """How this process reaches a path on the disk."""
        return Path(f"/proc/{self.holder.pid}/root{path}")

    def fill(self):
        """Takes every free byte, as another program's log would."""
        self.junk_count += 1
        with self.outside(self.path / f"junk-{self.junk_count}").open("wb", buffering=0) as junk:
            try:
                while True:
                    junk.write(bytes(1 << 16))
            except OSError as error:
                assert error.errno == errno.ENOSPC

    def empty(self):
        for junk in self.outside(self.path).glob("junk-*"):
            junk.unlink()

    def make_read_only(self):
        subprocess.run([*self.prefix, "mount", "-o", "remount,ro,bind", self.path], check=True)
