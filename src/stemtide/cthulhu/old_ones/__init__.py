"""The twelve Old Ones."""
