"""How long heavy work on one board makes a quiet board on the same loop wait."""

# It picks the binary and puts the harness on the path, before any module here imports that.
import contenders  # noqa: F401
