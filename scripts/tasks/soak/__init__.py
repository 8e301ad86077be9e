"""The load test behind scripts/soak. It runs in .venv, on Linux."""
