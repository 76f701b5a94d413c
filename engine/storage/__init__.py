"""The files of a library: its two databases, their stores and the result cache. No other package contains SQL."""
