"""A request's transactions. Only services open them, and never call Discord inside one."""

from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager

from bot.interactions.request import Request
from storage.database import Scope, Statements, Transaction
from storage.errors import StorageError


def read(request: Request) -> AbstractAsyncContextManager[Transaction]:
    return request.services.database.read()


def glance(request: Request, at: Scope | None = None) -> Statements:
    return request.services.database.glance(at)


@contextmanager
def if_reachable(request: Request) -> Iterator[None]:
    """Goes on without saved names if the database is out. The reply will say so."""
    try:
        yield
    except StorageError as error:
        request.missed = error


@asynccontextmanager
async def change(request: Request, *scopes: Scope) -> AsyncIterator[Transaction]:
    """Opens the one transaction in which a request changes anything: once, and only in time."""
    if request.missed:
        raise request.missed
    await request.deadline.secure(request.private)
    async with request.services.database.write(*scopes) as transaction:
        await transaction.claim(request.id)
        yield transaction
        request.deadline.check()
    request.is_saved = True
