"""Frame analysis: shot boundaries, face tracks, face descriptors and on-screen text."""
