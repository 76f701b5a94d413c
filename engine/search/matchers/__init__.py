"""One module for each kind of query term, which finds the shots or videos that match it."""
