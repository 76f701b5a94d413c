"""The widgets that show and control indexing."""
