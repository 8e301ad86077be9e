"""Building, installing and checking Stemtide. These modules run before anything is installed."""
