"""The video player: playback, the video view and the timeline."""
