"""A player's devices, and what happens to their things when two players become one or one leaves for good."""
