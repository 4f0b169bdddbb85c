"""What earlier versions stored and answered."""

from harness.server import ROOT

FIXTURES = ROOT / "Tests/Fixtures"


def has(actual, recorded):
    """Whether `actual` says all that `recorded` does. A later server may add members."""
    if isinstance(recorded, dict):
        return isinstance(actual, dict) and all(
            name in actual and has(actual[name], value) for name, value in recorded.items()
        )
    if isinstance(recorded, list):
        return len(actual) == len(recorded) and all(map(has, actual, recorded))
    return recorded in ("$any", actual)
