"""A request's transactions. Only services open them, and never call Discord inside one."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from bot.interactions.request import Request
from storage.database import Scope, Statements, Transaction


def read(request: Request) -> AbstractAsyncContextManager[Transaction]:
    return request.services.database.read()


def glance(request: Request) -> Statements:
    return request.services.database.glance()


@asynccontextmanager
async def change(request: Request, *scopes: Scope) -> AsyncIterator[Transaction]:
    """The one transaction in which a request changes anything: once, and only while in time."""
    await request.deadline.secure(request.private)
    async with request.services.database.write(*scopes) as transaction:
        await transaction.claim(request.id)
        yield transaction
        request.deadline.check()
