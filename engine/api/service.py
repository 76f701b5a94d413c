"""The base of the services, each of which exposes one area of a library as methods."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate

from engine.storage.storage import Storage


class Service:
    """One area of an open library. Any thread may call its methods."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage


def expose_query[**P, T](function: Callable[Concatenate[Storage, P], T]) -> Callable[Concatenate[Service, P], T]:
    """Return a service method that calls `function` with the service's storage, in a read transaction."""

    @wraps(function, updated=())
    def run_query(service: Service, /, *args: P.args, **kwargs: P.kwargs) -> T:
        with service._storage.read_transaction():
            return function(service._storage, *args, **kwargs)

    return run_query


def expose_command[**P, T](function: Callable[Concatenate[Storage, P], T]) -> Callable[Concatenate[Service, P], T]:
    """Return a service method that calls `function` with the service's storage. `function` opens its transactions."""

    @wraps(function, updated=())
    def run_command(service: Service, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return function(service._storage, *args, **kwargs)

    return run_command
