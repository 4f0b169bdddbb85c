"""Has Autobahn examine the echo server: `examine.py WSTEST ECHO_SERVER [CASE...]`."""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

QUICK_GROUPS = ["1.*", "2.*", "3.*", "4.*", "5.*", "6.*", "7.*", "10.*"]
PASSING = {"OK", "INFORMATIONAL"}


def examine(wstest, port, cases, folder):
    specification = {
        "outdir": str(folder),
        "servers": [{"agent": "liftboard", "url": f"ws://127.0.0.1:{port}"}],
        "cases": cases,
    }
    (folder / "specification.json").write_text(json.dumps(specification))
    command = [wstest, "--mode", "fuzzingclient", "--spec", folder / "specification.json"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return json.loads((folder / "index.json").read_text())["liftboard"]


def main(wstest, echo_server, *cases):
    with (
        subprocess.Popen([echo_server], stdout=subprocess.PIPE) as server,
        tempfile.TemporaryDirectory() as folder,
    ):
        try:
            port = int(server.stdout.readline())
            results = examine(wstest, port, list(cases) or QUICK_GROUPS, Path(folder))
        finally:
            server.terminate()

    # `wstest` itself exits 0 whatever it finds.
    failed = {
        case: result
        for case, result in results.items()
        if not {result["behavior"], result["behaviorClose"]} <= PASSING
    }
    for case, result in failed.items():
        print(f"{case}: {result['behavior']}, closing {result['behaviorClose']}")
    tally = Counter(result["behavior"] for result in results.values())
    print(f"Autobahn: {len(results)} cases, {dict(tally)}")
    return 1 if failed or not results or server.returncode != 0 else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
