"""The rules of Pandemic and On the Brink. A package, so that its file names may recur in other folders."""
