"""Each round breaks one thing and mends it. No answered op may be lost or doubled, and the boards of
a server that is lost must be served by another within 10 s."""

import contextlib
import random
import statistics
import sys
import time
from collections import Counter, defaultdict

from deployment import Deployment
from harness import ops
from harness.cluster import frozen, through
from harness.command import liftboard
from harness.waiting import wait_until

ROUNDS_PER_LOAD = 10
LONGEST_TAKEOVER = 10


class Faults:
    """Each takes the node that owns a board. Those that are `lasting` go on until it has lost it."""

    def __init__(self, deployment, chance):
        self.postgres = deployment.postgres
        self.chance = chance
        self.lasting = [self.kill, self.freeze, self.cut_database_link]
        self.all = self.lasting + [self.cut_server_link, self.restart_database, self.crash_database]

    @contextlib.contextmanager
    def kill(self, node):
        node.server.kill()
        yield
        node.server.start()

    def freeze(self, node):
        return frozen(node.server)

    def cut_database_link(self, node):
        return self._cut(node.to_database)

    def cut_server_link(self, node):
        return self._cut(node.from_servers)

    @contextlib.contextmanager
    def restart_database(self, _node):
        self.postgres.stop()
        yield
        self.postgres.start()

    @contextlib.contextmanager
    def crash_database(self, _node):
        self.postgres.kill()
        yield
        self.postgres.start()

    @contextlib.contextmanager
    def _cut(self, link):
        """What it held back arrives late, or never."""
        with link.cut():
            yield
            if self.chance.random() < 0.5:
                link.reset()


def wait_until_served(board):
    def takes_an_op():
        return board.post(ops.edit("p", title=str(time.monotonic()))).status == 200

    wait_until(takes_an_op, "the board to be served")


def play_round(deployment, faults, boards, takeovers):
    chance = faults.chance
    board, fault = chance.choice(boards), chance.choice(faults.all)
    node = deployment.owner(board)
    start = time.monotonic()
    with fault(node):
        if fault in faults.lasting and chance.random() < 0.6:
            other = chance.choice([each for each in deployment.nodes if each is not node])
            wait_until_served(through(other.server, board))
            takeovers[fault.__name__].append(time.monotonic() - start)
        else:
            # One in five lasts to about the time at which leases expire.
            time.sleep(chance.uniform(4.5, 7) if chance.random() < 0.2 else chance.uniform(0, 2))
    deployment.cluster.wait_until_whole()
    for each in boards:
        wait_until_served(through(node.server, each))
    time.sleep(chance.uniform(0, 1))
    return fault.__name__


def main(rounds=200, seed=1):
    played, totals, takeovers = Counter(), Counter(), defaultdict(list)
    with Deployment() as deployment:
        faults = Faults(deployment, random.Random(seed))
        while (done := played.total()) < rounds:
            boards = deployment.new_boards()
            with deployment.load(boards, totals):
                for _ in range(min(ROUNDS_PER_LOAD, rounds - done)):
                    played[play_round(deployment, faults, boards, takeovers)] += 1
            print(f"{played.total()} rounds, {dict(totals)}", flush=True)
        cluster = deployment.cluster
        check = liftboard(
            "check", "--database", cluster.database.url, "--files", cluster.folder / "files"
        )
        assert check.returncode == 0, check.stdout + check.stderr
    print(f"No answered op was lost or doubled through {dict(played)}.")
    for name, times in takeovers.items():
        middle = statistics.median(times)
        print(
            f"  {name}: {len(times)} takeovers, median {middle:.1f} s, longest {max(times):.1f} s"
        )
    return any(max(times) > LONGEST_TAKEOVER for times in takeovers.values())


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
