"""Computer players. Each chooses from one seat's view alone."""
