"""Contests, in which several teams play one deal that nobody has seen."""
