"""The transcript of the video in the player, and the commands that apply to it."""
