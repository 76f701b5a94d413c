"""The Search view: the search bar, the grid of results, and the actions that review them."""
