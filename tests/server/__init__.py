"""The table server, through its routes."""
