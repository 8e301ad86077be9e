"""Seeded random play that checks every decision. `tests/harness.py` runs it by hand."""
