"""A stand-in for Scryfall's API, on loopback."""

import asyncio
import csv
import difflib
import gzip
import json
import re
import time
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.support import SHARED


def card(name, cmc=1, colors="", japanese=None, **more):
    made = {"object": "card", "name": name, "lang": "en", "layout": "normal", "cmc": cmc}
    made |= {"colors": list(colors), "type_line": "Instant"} | more
    return made | ({"lang": "ja", "printed_name": japanese} if japanese else {})


def shared_cards():
    with (SHARED / "cards.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            name = " // ".join(filter(None, [row["name"], row["other_face"]]))
            types = f"Land — {row['basic_land_types'].replace(',', ' ')}"
            facts = name, float(row["mana_value"] or 0), row["colors"], row["ja_name"]
            yield card(*facts, layout=row["layout"], type_line=types)


class StandIn:
    def __init__(self, cards):
        self.cards = list(cards)
        self.requests = []  # (time, path, headers, body)
        self.faults = []  # for the next requests: a status, "hang", or a body to send
        self.malformed = set()  # names for which a whole batch is refused
        self.url = ""
        self._by_face = {
            face.casefold(): each
            for each in self.cards
            for face in each["name"].split(" // ")[::-1]
        } | {each["name"].casefold(): each for each in self.cards if " // " not in each["name"]}

    async def handle(self, request):
        body = await request.json() if request.can_read_body else None
        self.requests.append((time.monotonic(), request.path, request.headers, body))
        if self.faults:
            fault = self.faults.pop(0)
            if fault == "hang":
                await asyncio.sleep(2)
            if isinstance(fault, int):
                return web.json_response({"object": "error"}, status=fault)
            if fault:
                return web.Response(text=fault)
        if request.path == "/bulk.gz":
            lines = "\n".join(json.dumps(each) for each in self.cards)
            return web.Response(body=gzip.compress(lines.encode()))
        for wanted in (body or {}).get("identifiers", ()):
            if not 3 <= len(wanted.get("set", "any")) <= 6 or wanted.get("name") in self.malformed:
                return web.json_response({"object": "error"}, status=400)
        routes = {"collection": self._collection, "search": self._search, "named": self._named}
        found = routes.get(request.path.rpartition("/")[2], self._bulk)(request.query, body)
        return web.json_response(found or {"object": "error"}, status=200 if found else 404)

    def _collection(self, query, body):
        assert len(body["identifiers"]) <= 75
        found, missing = [], []
        for wanted in body["identifiers"]:
            match = self._by_face.get(wanted.get("name", "").casefold())
            if "set" in wanted:
                match = next((c for c in self.cards if wanted.items() <= c.items()), None)
            (found if match else missing).append(match or wanted)
        return {"object": "list", "data": found[::-1], "not_found": missing}

    def _search(self, query, body):
        assert "lang:ja" in query["q"]
        names, page = re.findall(r'"(.+?)"', query["q"]), int(query["page"])
        found = [c for c in self.cards if any(name in c.get("printed_name", "") for name in names)]
        return found and {"data": found[2 * page - 2 : 2 * page], "has_more": len(found) > 2 * page}

    def _named(self, query, body):
        near = difflib.get_close_matches(
            query["fuzzy"].casefold(), list(self._by_face)[:500], 1, 0.8
        )
        return near and self._by_face[near[0]]

    def _bulk(self, query, body):
        kinds = ("oracle_cards", "all_cards")
        return {
            "data": [{"type": k, "jsonl_download_uri": f"{self.url}/bulk.gz?{k}"} for k in kinds]
        }


@asynccontextmanager
async def serving(cards):
    stand_in, app = StandIn(cards), web.Application()
    app.router.add_route("*", "/{path:.*}", stand_in.handle)
    async with TestServer(app, host="127.0.0.1") as server:
        stand_in.url = str(server.make_url("")).rstrip("/")
        yield stand_in
