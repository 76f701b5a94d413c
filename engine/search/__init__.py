"""Parsing, resolving and executing queries. Nothing in this package writes to the library."""
