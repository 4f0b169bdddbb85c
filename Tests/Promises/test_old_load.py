"""The release's `load` against the new server. Without a link it would use a server of its own."""

import json

import pytest
from harness.command import liftboard
from harness.server import Server


@pytest.mark.parametrize(
    ("scenario", "evidence"),
    [
        ("team", "ops"),
        ("crowd", "hovers"),
        ("contention", "ops"),
        ("contention --compress", "ops"),
        ("churn", "reconnects"),
        ("slow", "events"),
        ("uploads", "uploads"),
    ],
)
def test_its_users_converge(tmp_path, scenario, evidence):
    with Server(tmp_path) as server:
        options = f"--json --users 12 --seconds 4 --scenario {scenario}".split()
        done = liftboard("load", server.new_board().link(), *options)
    assert done.returncode == 0, done.stderr + done.stdout
    report = json.loads(done.stdout)
    assert (report["converged"], report["problems"]) == (True, [])
    assert report["totals"][evidence] > 0
