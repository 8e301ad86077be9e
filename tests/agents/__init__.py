"""The planning agents, their network and its training."""
