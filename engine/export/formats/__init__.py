"""One module for each export format. They are imported on demand, because some of their dependencies load slowly."""
