"""The indexing pipeline: scanning footage, planning each stage's jobs, running them and storing their results."""
