"""Advice, odds and what bots say."""
