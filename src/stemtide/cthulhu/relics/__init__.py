"""The twelve relics."""
