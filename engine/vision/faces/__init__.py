"""Face detection, face descriptors, and face tracking within a shot."""
