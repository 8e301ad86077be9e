"""Shared deals, their standings, and each token's results. docs/deals.md describes them."""
