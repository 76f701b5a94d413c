"""Clustering of faces into track clusters and identities, independently of names, and anchor detection."""
