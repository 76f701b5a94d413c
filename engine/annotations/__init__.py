"""The current state of the user's annotations, computed by replaying the edit journal against the index."""
