"""Liftboard beside Bun and Node, against its targets. `Tests/Benchmarks/run [NAME...]` runs it.

Contenders take turns, and each figure is the median of the rounds.
"""

import argparse
import os
import statistics
import sys
import tempfile

from contenders import (
    GENERATOR_CORE,
    SERVER_CORE,
    bun,
    crowd,
    floor,
    liftboard,
    liftboard_behind_another,
    liftboard_on_postgres,
    node,
)

BUSY = {"clients": 1000, "draggers": 200, "seconds": 10}
options = argparse.Namespace(rounds=3)
missed = []


def compare(mode="hover", **contenders):
    """Each contender is a function that starts it, and the generator's settings."""
    rounds = {name: [] for name in contenders}
    for _ in range(options.rounds):
        for name, (start, settings) in contenders.items():
            with start() as contender:
                rounds[name].append(contender.run(mode, **settings))
    return {name: median(runs) for name, runs in rounds.items()}


def median(runs):
    """Counts of failures are summed, so that one bad round cannot hide."""
    return {
        key: (sum if key in ("dropped", "missedEvents") else statistics.median)(
            run[key] for run in runs
        )
        for key in runs[0]
    }


def show(results):
    for name, it in results.items():
        print(
            f"  {name:10} CPU {it['cpu']:4.0%}  p50 {it['p50']:6.1f} ms  p99 {it['p99']:6.1f} ms  "
            f"seen {it['seen']:4.0%}  {it['messagesPerSecond']:4.0f} messages/s each  "
            f"{it['bytes'] / it['seconds'] / 1e6:4.0f} MB/s  peak {it['residentPeak'] / 1e6:.0f} MB  "
            f"generator {it['generatorCpu']:.0%}"
        )


def target(what, value, at_most=None, at_least=None):
    is_met = value <= at_most if at_least is None else value >= at_least
    bound = f"at most {at_most}" if at_least is None else f"at least {at_least}"
    print(f"  {'met   ' if is_met else 'MISSED'} {what}: {value:.3g} ({bound})")
    if not is_met:
        missed.append(what)


def ticking(**how):
    return lambda: liftboard("--tick-ms", 16, **how)


def fanout():
    """One board, 1,000 clients, 200 dragging at 30 Hz."""
    results = compare(
        liftboard=(ticking(), BUSY), bun=(bun, BUSY), deflate=(ticking(), BUSY | {"deflate": True})
    )
    ours, theirs, packed = results.values()
    show(results)
    target("CPU against Bun", ours["cpu"] / theirs["cpu"], at_most=1.0)
    target("p99 against Bun", ours["p99"] / theirs["p99"], at_most=1.25)
    target("clients dropped", ours["dropped"] + packed["dropped"], at_most=0)
    target("CPU with deflate against plain", packed["cpu"] / ours["cpu"], at_most=1.15)
    target("bytes with deflate against plain", packed["bytes"] / ours["bytes"], at_most=0.5)


def attention():
    """The same at a 33 ms tick, with clients that say what they show. A third are hidden tabs."""

    def ours():
        return liftboard("--tick-ms", 33, cards=1000)

    work = BUSY | {"attention": True, "hidden": 333}
    packed = work | {"deflate": True}
    results = compare(
        liftboard=(ours, work),
        bun=(lambda: bun(tick=33), BUSY),
        unhidden=(ours, work | {"hidden": 0}),
        deflate=(ours, packed),
        all_drag=(ours, packed | {"clients": 1005, "draggers": 1000, "hidden": 0}),
        tls=(lambda: liftboard("--tick-ms", 33, tls=True), work),
    )
    show(results)
    now, theirs = results["liftboard"], results["bun"]
    target("CPU against Bun", now["cpu"] / theirs["cpu"], at_most=0.7)
    target("bytes against Bun", now["bytes"] / theirs["bytes"], at_most=0.2)
    target("p99 against Bun", now["p99"] / theirs["p99"], at_most=1.25)
    target("hands at full rate", now["fullRateHands"], at_least=24)
    for name in "deflate", "all_drag":
        target(
            f"KB/s for a visible client, {name}", results[name]["visibleBytes"] / 1e3, at_most=20
        )


def audience():
    """One board, 10,000 clients, of whom a third are hidden and 200 drag."""
    work = BUSY | {"clients": 10_000, "attention": True, "hidden": 3333}
    results = compare(
        dragging=(liftboard, work),
        dropping=(liftboard, work | {"dragLength": 90}),
        two_cores=(lambda: liftboard(cores=[SERVER_CORE, GENERATOR_CORE]), work),
    )
    show(results)
    dragging, dropping, two_cores = results.values()
    target("seconds for all to join", dragging["joinSeconds"], at_most=10)
    for name in "dragging", "dropping":
        it = results[name]
        target(f"fewest updates a second, {name}", it["fewestUpdates"], at_least=10)
        target(f"peak MB, {name}", it["residentPeak"] / 1e6, at_most=100)
    target("drop to confirmed at p99, in ms", dropping["dropP99"], at_most=100)
    lost = dropping["dropped"] + dropping["missedEvents"]
    target("clients dropped or missing an event", lost, at_most=0)
    print(f"  with the generator's core as well: {two_cores['fewestUpdates']:.1f} updates a second")


def context():
    """The same work over TLS, through a Node relay, and with nothing but the writes."""
    with ticking()() as server:
        sample = server.run("hover", **BUSY)
    size = int(sample["bytes"] / sample["seconds"] / BUSY["clients"] / sample["messagesPerSecond"])
    show(
        compare(
            liftboard=(ticking(), BUSY),
            floor=(lambda: floor(size), BUSY),
            tls=(ticking(tls=True), BUSY),
            node=(node, BUSY),
        )
    )


def quiet():
    """A board of 5, of whom one drags."""
    work = {"clients": 5, "draggers": 1, "seconds": 10}
    results = compare(liftboard=(liftboard, work), node=(node, work), bun=(bun, work))
    for name, it in results.items():
        print(f"  {name:10} p50 from sending {it['p50FromSending']:.3f} ms")
    ratio = results["liftboard"]["p50FromSending"] / results["node"]["p50FromSending"]
    target("p50 against a bare relay", ratio, at_most=2)


def idle():
    """10,000 idle connections on 500 boards, for long enough to include the pings."""
    work = {"clients": 10_000, "seconds": 27}
    results = compare(
        liftboard=(lambda: liftboard(boards=500, cards=0), work),
        bun=(lambda: bun(500), work),
        node=(lambda: node(500), work),
    )
    each = {
        name: (it["residentBytes"] - it["residentBefore"]) / work["clients"]
        for name, it in results.items()
    }
    for name, it in results.items():
        print(
            f"  {name:10} {each[name]:.0f} bytes each, {it['residentBytes'] / 1e6:.0f} MB in all, "
            f"CPU {it['cpu']:.2%}"
        )
    target("memory for each against Bun", each["liftboard"] / each["bun"], at_most=1.0)
    target("idle CPU in percent", results["liftboard"]["cpu"] * 100, at_most=2)


def durable():
    """Drops pipelined over 100 boards, beside bare SQLite on the same core and disk, and on PostgreSQL."""

    def bare(group):
        with tempfile.TemporaryDirectory() as folder:
            return crowd("sqlite", SERVER_CORE, path=f"{folder}/bare", group=group, seconds=5)

    work = {"window": 16, "cards": 60, "seconds": 10}
    results = compare(
        "drop",
        liftboard=(lambda: liftboard(boards=100, cards=60), work),
        postgres=(lambda: liftboard_on_postgres(boards=100, cards=60), work),
    )
    for name, group in ("groups", 100), ("singly", 1):
        results[name] = median([bare(group) for _ in range(options.rounds)])
    rate = {name: it["drops"] / it["seconds"] for name, it in results.items()}
    print("  " + ", ".join(f"{name} {value:,.0f}/s" for name, value in rate.items()))
    target("against groups of 100", rate["liftboard"] / rate["groups"], at_least=0.25)
    target("against single commits", rate["liftboard"] / rate["singly"], at_least=2)
    target("on PostgreSQL against SQLite", rate["postgres"] / rate["liftboard"], at_least=0.5)


def passed_on():
    """Clients on a board's own server, and on another that passes all their bytes on, both ways."""

    def both(work, *flags, **how):
        def start(is_passed_on):
            return lambda: liftboard_behind_another(*flags, is_passed_on=is_passed_on, **how)

        return compare(direct=(start(False), work), passed_on=(start(True), work))

    small = both({"clients": 5, "draggers": 1, "seconds": 10})
    direct, passed = (it["p50FromSending"] for it in small.values())
    print(f"  a board of 5: p50 {direct:.3f} ms direct, {passed:.3f} ms passed on")
    target("ms that passing on adds at p50", passed - direct, at_most=1)
    print("  1,000 clients on 100 boards, of whom 50 drag and a third are hidden:")
    teams = {"clients": 1000, "draggers": 50, "seconds": 10, "attention": True, "hidden": 333}
    show(both(teams, boards=100))


def size():
    """A lift, a hover and a drop, one after another, on 100 cards and on 10,000."""

    def board_of(cards):
        work = {"window": 1, "cards": cards, "drags": True, "seconds": 10}
        return lambda: liftboard(cards=cards), work

    results = compare("drop", small=board_of(100), large=board_of(10_000))
    small, large = (it["cpu"] * it["seconds"] / it["drops"] * 1e6 for it in results.values())
    print(f"  {small:.0f} µs on 100 cards, {large:.0f} µs on 10,000")
    target("CPU on the large board against the small", large / small, at_most=2)


def overload():
    """One board, 5,000 clients, 200 dragging, each of whom drops every two seconds."""
    results = compare(liftboard=(liftboard, BUSY | {"clients": 5000, "dragLength": 60}))
    show(results)
    ours = results["liftboard"]
    target("clients dropped or missing an event", ours["dropped"] + ours["missedEvents"], at_most=0)
    target("drop to confirmed at p99, in ms", ours["dropP99"], at_most=250)


def trouble():
    """Beside 200 draggers, 1,000 clients reconnect at once, or a tenth of all stop reading."""
    work = BUSY | {"clients": 1205}
    results = compare(
        calm=(liftboard, work),
        storm=(liftboard, work | {"storm": 1000}),
        stalled=(liftboard, work | {"stalled": 120}),
    )
    show(results)
    target("clients that came back", results["storm"]["rejoined"], at_least=1000)
    for name in "storm", "stalled":
        target(f"p99 {name} against calm", results[name]["p99"] / results["calm"]["p99"], at_most=2)


def released():
    """The same work beside the latest release. Runs differ by a tenth, so that much is allowed."""

    def beside(mode, work, *flags, **how):
        return compare(
            mode,
            now=(lambda: liftboard(*flags, **how), work),
            then=(lambda: liftboard(*flags, binary=os.environ["RELEASED_BINARY"], **how), work),
        ).values()

    def no_worse(what, figure, now, then):
        target(
            f"{what}, {figure(now):.4g} against {figure(then):.4g}", figure(now) / figure(then), 1.1
        )

    def cpu_for_each_drop(it):
        return it["cpu"] * it["seconds"] / it["drops"] * 1e6

    busy = beside("hover", BUSY, "--tick-ms", 16)
    no_worse("a busy board's CPU", lambda it: it["cpu"], *busy)
    no_worse("its p99 in ms", lambda it: it["p99"], *busy)
    small = beside("hover", {"clients": 5, "draggers": 1, "seconds": 5})
    no_worse("a quiet board's p50 in ms", lambda it: it["p50FromSending"], *small)
    drops = beside("drop", {"window": 16, "cards": 60, "seconds": 10}, boards=100, cards=60)
    no_worse("µs for each durable drop", lambda it: it["seconds"] / it["drops"] * 1e6, *drops)
    work = {"window": 1, "cards": 10_000, "drags": True, "seconds": 5}
    no_worse(
        "µs of CPU for a drag on 10,000 cards",
        cpu_for_each_drop,
        *beside("drop", work, cards=10_000),
    )
    many = beside("hover", {"clients": 10_000, "seconds": 3}, boards=500, cards=0)
    no_worse("MB with 10,000 idle connections", lambda it: it["residentBytes"] / 1e6, *many)


def main():
    benchmarks = [fanout, attention, audience, context, quiet, idle, durable, passed_on, size]
    benchmarks += [overload, trouble, released]
    known = {it.__name__: it for it in benchmarks}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    parser.add_argument("--rounds", type=int)
    parser.parse_args(namespace=options)
    for name in options.names or known:
        print(f"{name}: {known[name].__doc__}", flush=True)
        known[name]()
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
