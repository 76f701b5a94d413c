"""Visual concepts: detecting them in shots, and selecting those that improve a search."""
