"""Finding, decoding and encoding media files. No other package imports PyAV."""
