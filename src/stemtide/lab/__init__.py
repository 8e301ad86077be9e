"""Many games at once: the simulator and the benchmark."""
