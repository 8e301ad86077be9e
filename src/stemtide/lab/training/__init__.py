"""Makes the value networks by self-play."""
