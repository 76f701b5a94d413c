"""Transcript parsers, with one module for each family of file formats."""
