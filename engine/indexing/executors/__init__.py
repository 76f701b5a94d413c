"""Executors that run tasks in local worker processes or on a Dask cluster."""
