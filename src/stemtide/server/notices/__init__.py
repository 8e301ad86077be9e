"""Tells people that a game over days waits for them: by Web Push, and in the host's channels."""
