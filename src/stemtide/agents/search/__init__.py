"""The search for a turn, for any game. Compiled with the engine."""
