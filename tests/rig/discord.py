"""As much of Discord's gateway and REST API as the bot uses, on loopback."""

import asyncio
import itertools
import json
import time
from collections import defaultdict, deque
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web
from aiohttp.test_utils import TestServer

TOKEN = "stand-in.token.not-a-secret"
APPLICATION, GUILD = 1000, 4800 << 22
_EPOCH_MS = 1420070400000
_TYPES = {str: 3, int: 4, bool: 5, bytes: 11}
_TIME_TO_ACKNOWLEDGE = 3
_VIEW_CHANNEL, _CONTENT_INTENT, _CONTENT_FLAG = 1 << 10, 1 << 15, 1 << 19
_LAUNCH = {"id": "99", "application_id": "1000", "name": "launch", "description": "", "type": 4}


def user(number, **more):
    return {
        "id": str(number),
        "username": f"p{number}",
        "discriminator": "0",
        "avatar": None,
    } | more


def member(number):
    joined = "2026-01-01T00:00:00+00:00"
    return {"user": user(number), "roles": [], "joined_at": joined, "flags": 0, "permissions": "0"}


def _reply(body, status=200, **headers):
    # discord.py wants this content type exactly, with no charset.
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def _with_ids(commands):
    return [
        {"description": ""} | c | {"id": str(100 + n), "application_id": str(APPLICATION)}
        for n, c in enumerate(commands)
        if c != _LAUNCH
    ]


class Player(int):
    """A user, as the value of an option."""


@dataclass(eq=False)
class Exchange:
    """One interaction, and everything that came back for it."""

    id: int
    name: str  # a command's name, or a button's address
    user: int
    channel: int
    payload: dict
    sent: float = 0
    acknowledged: float | None = None
    answered: float | None = None
    expired: bool = False  # the bot tried to acknowledge it too late
    replies: list = field(default_factory=list)
    faults: list = field(default_factory=list)  # (status, code) for its next requests
    done: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def text(self):
        parts = [
            (r["content"], *(e.get("description", "") for e in r["embeds"])) for r in self.replies
        ]
        return "\n".join(itertools.chain(*parts))

    @property
    def refused(self):
        return self.text.startswith("⚠️")

    @property
    def buttons(self):
        rows = [row for reply in self.replies for row in reply.get("components") or []]
        return [
            button["custom_id"] for row in rows for button in row["components"] if "label" in button
        ]

    async def answer(self, seconds=30):
        await asyncio.wait_for(self.done.wait(), seconds)
        return self


class Discord:
    def __init__(self, shards):
        self.url = ""
        self.shards = shards
        self.exchanges = {}
        self.commands, self.syncs, self.resumes = [], 0, 0
        self.guild_commands = []
        self.identified, self.identified_at = [], []
        self.max_concurrency = 1
        self.clock_error = 0  # how many seconds the bot's machine is ahead of Discord
        self.outages = []  # for the next requests: a status, or None to hang up
        self.user_install = self.guild_install = True
        self.has_content_intent = self.has_activities = False
        self.logins_left, self.logins_back_in = 1000, 3600
        self.refused_edits = 0
        self._files = {}
        self.online = defaultdict(asyncio.Event)  # by shard
        self._sockets, self._sequence = {}, defaultdict(int)
        self._backlog = defaultdict(lambda: deque(maxlen=200))  # by shard, for a resume
        self._ids = itertools.count()

    def _milliseconds(self):
        return int((time.time() - self.clock_error) * 1000) - _EPOCH_MS

    def shard_of(self, channel):
        return channel % self.shards

    def snowflake(self):
        return self._milliseconds() << 22 | next(self._ids) % (1 << 22)

    def command(self, name, by, channel, /, **options):
        if name == "import":
            return self._import_message(by, channel, **options)
        values, resolved = [], {"users": {}, "members": {}, "attachments": {}}
        for key, value in options.items():
            if isinstance(value, Player):
                resolved["users"][str(value)], resolved["members"][str(value)] = (
                    user(value),
                    member(value),
                )
            kind = _TYPES.get(type(value), 6)
            if kind == 11:
                value = self._attach(value, resolved["attachments"])
            values.append({"name": key, "type": kind, "value": str(value) if kind == 6 else value})
        root, *path = name.split()
        for depth, part in enumerate(reversed(path)):
            values = [{"name": part, "type": 1 + depth, "options": values}]
        data = {"id": "1", "name": root, "type": 1, "options": values, "resolved": resolved}
        return self._exchange(2, name, by, channel, data=data)

    def _import_message(self, by, channel, text="", file=None):
        files = {}
        if file:
            self._attach(file, files)
        message = self._message(channel) | {"content": text, "attachments": [*files.values()]}
        data = {"id": "2", "name": "Import into Zorome", "type": 3, "target_id": message["id"]}
        data["resolved"] = {"messages": {message["id"]: message}}
        return self._exchange(2, "import", by, channel, data=data)

    def _attach(self, data, attachments):
        number = str(self.snowflake())
        self._files[number], url = data, f"{self.url}/files/{number}"
        attachments[number] = {"id": number, "filename": "list.txt", "size": len(data)}
        attachments[number] |= {"url": url, "proxy_url": url}
        return number

    async def file(self, request):
        return web.Response(body=self._files[request.match_info["number"]])

    def click(self, address, by, channel):
        data = {"custom_id": address, "component_type": 2}
        return self._exchange(3, address, by, channel, data=data, message=self._message(channel))

    def _exchange(self, kind, name, by, channel, **more):
        number, guild = self.snowflake(), str(GUILD + (self.shard_of(channel) << 22))
        place = {
            "id": str(channel),
            "type": 0,
            "name": "table",
            "position": 0,
            "guild_id": guild,
        }
        payload = {
            "id": str(number), "application_id": str(APPLICATION), "type": kind, "version": 1,
            "token": f"reply-secret-{number}", "guild_id": guild, "channel": place,
            "member": member(by), "locale": "en-US", "attachment_size_limit": 10 << 20,
            "authorizing_integration_owners": {"0": guild}, "app_permissions": str(_VIEW_CHANNEL),
        }  # fmt: skip
        self.exchanges[number] = Exchange(number, name, by, channel, payload | more)
        return self.exchanges[number]

    def _message(self, channel):
        return {
            "id": str(self.snowflake()), "channel_id": str(channel), "author": user(APPLICATION),
            "content": "", "timestamp": "2026-01-01T00:00:00+00:00", "edited_timestamp": None,
            "tts": False, "mention_everyone": False, "mentions": [], "mention_roles": [],
            "attachments": [], "embeds": [], "pinned": False, "type": 0,
        }  # fmt: skip

    async def send(self, exchange):
        exchange.sent = exchange.sent or time.perf_counter()
        await self._dispatch(
            self.shard_of(exchange.channel), "INTERACTION_CREATE", exchange.payload
        )
        return exchange

    async def ask(self, exchange):
        return await (await self.send(exchange)).answer()

    async def drop(self):
        self.online[0].clear()
        await self._sockets.pop(0).close(code=4000)

    async def _dispatch(self, shard, name, data):
        self._sequence[shard] += 1
        event = json.dumps({"op": 0, "t": name, "s": self._sequence[shard], "d": data})
        self._backlog[shard].append((self._sequence[shard], event))
        with suppress(KeyError, ConnectionError):
            await self._sockets[shard].send_str(event)

    async def gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for message in socket:
                if message.type is WSMsgType.TEXT:
                    await self._on_gateway(socket, **message.json())
        return socket

    async def _on_gateway(self, socket, op, d):
        if op == 1:
            await socket.send_json({"op": 11})
        elif op == 2:
            shard, self.logins_left = d["shard"][0], self.logins_left - 1
            if d["intents"] & _CONTENT_INTENT and not self.has_content_intent:
                await socket.close(code=4014)
                return
            self.identified.append(d)
            self.identified_at.append(time.monotonic())
            self._sockets[shard], self._sequence[shard] = socket, 0
            self._backlog[shard].clear()
            ready = {"user": user(APPLICATION, bot=True), "guilds": [], "shard": d["shard"]}
            ready |= {"session_id": str(shard), "resume_gateway_url": self.gateway_url}
            await self._dispatch(shard, "READY", ready)
            self.online[shard].set()
        elif op == 6:
            self.resumes, shard = self.resumes + 1, int(d["session_id"])
            # From one event early: Discord may deliver an event twice.
            for sequence, event in list(self._backlog[shard]):
                if sequence >= d["seq"] and "INTERACTION_CREATE" in event:
                    await socket.send_str(event)
            self._sockets[shard] = socket
            await self._dispatch(shard, "RESUMED", {})
            self.online[shard].set()

    @property
    def gateway_url(self):
        return self.url.replace("http", "ws") + "/gateway"

    async def rest(self, request):
        path = request.match_info["path"]
        if path.startswith(("interactions/", "webhooks/")):
            return await self._on_reply(request, path.split("/"))
        if self.outages:
            if not (status := self.outages.pop(0)):
                request.transport.close()
            return _reply({"message": "Unavailable", "code": 0}, status or 500)
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _reply({"message": "401: Unauthorized", "code": 0}, 401)
        if request.method == "PATCH":  # a turn order's message, after a restart
            self.refused_edits += 1
            return _reply({"message": "Missing Access", "code": 50001}, 403)
        if "/guilds/" in path:
            if f"/guilds/{GUILD}/" not in path:
                return _reply({"message": "Missing Access", "code": 50001}, 403)
            if request.method == "PUT":
                self.guild_commands = _with_ids(await request.json())
            return _reply(self.guild_commands)
        installs = self.guild_install, self.user_install
        if request.method == "PUT":
            commands = await request.json()
            if any(not installs[kind] for c in commands for kind in c.get("integration_types", ())):
                return _reply({"message": "Invalid Form Body", "code": 50035}, 400)
            if self.has_activities and _LAUNCH not in commands:
                return _reply({"message": "You cannot remove it", "code": 50240}, 400)
            self.syncs += 1
            self.commands = _with_ids(commands)
        application = {"id": str(APPLICATION), "name": "Zorome", "description": "", "icon": None}
        application |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
        application["integration_types_config"] = {
            str(kind): {} for kind in (0, 1) if installs[kind]
        }
        application["flags"] = _CONTENT_FLAG if self.has_content_intent else 0
        answers = {
            "users/@me": user(APPLICATION, bot=True),
            "oauth2/applications/@me": application | {"owner": user(1)},
            "gateway/bot": {
                "url": self.gateway_url,
                "shards": self.shards,
                "session_start_limit": {
                    "max_concurrency": self.max_concurrency,
                    "total": 1000,
                    "remaining": self.logins_left,
                    "reset_after": 1000 * self.logins_back_in,
                },
            },
            f"applications/{APPLICATION}/commands": self.commands + [_LAUNCH] * self.has_activities,
        }
        return _reply(answers[path])

    async def _on_reply(self, request, path):
        exchange = self.exchanges.get(int(path[2].rpartition("-")[2]))
        try:
            if request.content_type.startswith("multipart"):
                body = json.loads((await request.post())["payload_json"])
            else:
                body = await request.json() if request.can_read_body else {}
        except (ConnectionError, ValueError):  # the bot was killed in mid-request
            return web.Response(status=400)
        if exchange is None:
            return _reply({"message": "Unknown Webhook", "code": 10015}, 404)
        status, code = exchange.faults.pop(0) if exchange.faults else (200, 0)
        failure = _reply(
            {"message": "Fault", "code": code, "retry_after": 0.2}, status, Via="1.1 rig"
        )
        if status != 200 and code != "after saving":
            return failure
        answer = self._message(exchange.channel)
        if path[0] == "interactions":
            if exchange.acknowledged:
                return _reply({"message": "Already acknowledged", "code": 40060}, 400)
            if self._milliseconds() - (exchange.id >> 22) > 1000 * _TIME_TO_ACKNOWLEDGE:
                exchange.expired = True
                exchange.done.set()
                return _reply({"message": "Unknown interaction", "code": 10062}, 404)
            exchange.acknowledged, body = time.perf_counter(), body.get("data") or {}
            if "title" in body:  # a form, which is all the answer that there will be
                exchange.answered = exchange.acknowledged
                exchange.done.set()
            answer = {
                "interaction": {"id": path[1], "type": 2, "response_message_id": answer["id"]}
            }
        elif not exchange.acknowledged:
            return _reply({"message": "Unknown Webhook", "code": 10015}, 404)
        if body.get("content") not in (None, "…"):
            exchange.replies.append({"embeds": []} | body)
            exchange.answered = exchange.answered or time.perf_counter()
            exchange.done.set()
        return _reply(answer) if status == 200 else failure


@asynccontextmanager
async def stand_in(shards=1, tls=None, **conditions):
    discord, app = Discord(shards), web.Application(client_max_size=20 << 20)
    vars(discord).update(conditions)
    app.router.add_get("/gateway{tail:/?}", discord.gateway)
    app.router.add_get("/files/{number}", discord.file)
    app.router.add_route("*", "/api/v10/{path:.*}", discord.rest)
    server = TestServer(app, host="127.0.0.1")
    await server.start_server(**({"ssl": tls} if tls else {}))
    try:
        discord.url = str(server.make_url("")).rstrip("/")
        yield discord
    finally:
        await server.close()
