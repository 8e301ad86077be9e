"""What all games share. A package, so that its file names may recur in other folders."""
