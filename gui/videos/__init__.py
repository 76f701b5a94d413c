"""The video list, and the actions on videos, their metadata and their source files."""
