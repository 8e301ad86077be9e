"""What both games tell the value network, and how it is written down. Compiled with the engine."""
