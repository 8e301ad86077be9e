"""Positions that belong to no table: what the editor has read, checked and advised on."""
