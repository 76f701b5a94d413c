"""The Shots view: the keyframes of the selected videos."""
