"""Clubs: their members, tables, history and score lists."""
