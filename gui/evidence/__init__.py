"""The evidence for the selected search result."""
