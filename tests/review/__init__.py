"""The review of a game: its analysis and its routes."""
