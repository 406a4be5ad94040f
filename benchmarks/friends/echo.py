"""The baseline: a server that passes each message on to all who came by the same path."""

import asyncio
from collections import defaultdict
from contextlib import suppress

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

_tables: dict[str, list[ServerConnection]] = defaultdict(list)


async def _echo(connection: ServerConnection) -> None:
    assert connection.request is not None
    (table := _tables[connection.request.path]).append(connection)
    with suppress(ConnectionClosed):
        async for message in connection:
            broadcast(table, message)


async def _main() -> None:
    async with serve(_echo, "127.0.0.1", 0, compression=None) as server:
        print(f"ws://127.0.0.1:{next(iter(server.sockets)).getsockname()[1]}", flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(_main())
