"""The table server: storage, tables and their private HTTP routes."""
