"""Result sets and saved searches: their list, and the actions that edit clips."""
