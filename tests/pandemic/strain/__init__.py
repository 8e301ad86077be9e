"""One file a card of Virulent Strain."""
