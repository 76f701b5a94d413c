"""Transcripts as timed cues: file parsing, normalization, alignment and speech recognition."""
