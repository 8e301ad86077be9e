"""The review of a game: `story` cuts it into decisions, `judging` weighs them, and `account` sums up."""
