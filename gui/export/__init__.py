"""Exports of search results, charts and graphs."""
