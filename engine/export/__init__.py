"""Writing results, transcripts and annotations to files."""
