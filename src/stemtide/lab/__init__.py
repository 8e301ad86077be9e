"""Many games at once: the simulator, its workers and the benchmark."""
