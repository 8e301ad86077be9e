"""Reign of Cthulhu, through the public interface."""
