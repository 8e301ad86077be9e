"""What the games share: steps, moves, chance, piles of cards, the map, positions and records."""
