"""The Concepts view, with its statistics charts, and the actions that tag shots."""
