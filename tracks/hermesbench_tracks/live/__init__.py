"""The live track: the recipes on the user's own accounts, marked by a judge."""
