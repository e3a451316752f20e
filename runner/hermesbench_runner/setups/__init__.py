"""A configuration packaged so that others can install it: the record, its rules, and the ways in and out of Hermes."""
