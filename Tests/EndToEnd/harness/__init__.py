"""Runs the real binary and speaks to it as an outside program would."""
