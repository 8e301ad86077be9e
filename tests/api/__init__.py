"""The Python interface and its file formats."""
