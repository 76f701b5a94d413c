"""Deciding which faces belong to a name: evidence, features, scorer, assignment and ranking, in that order."""
