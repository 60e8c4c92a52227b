"""Import into Zorome, and going on with text that a form cut off."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from bot.cogs.meta.recognising import recognised
from bot.common.memos import recall, remember
from bot.common.pasting import Importing, Paste, require_whole
from bot.interactions.cog import Cog, route
from bot.interactions.message_commands import Posted, message_command
from bot.interactions.request import Request
from bot.presentation.replies import Button, Field, Form, Reply, address, in_rows
from bot.presentation.text import one_line
from rules.errors import Refusal
from rules.text import as_text

_LARGEST_ZIP, _LARGEST_TEXT = 25 << 20, 4 << 20
_LARGEST_TO_ASK_ABOUT = 100_000  # a button could not keep more
_CODE_BLOCK = re.compile(r"```(?:\w*\n)?(.+?)```", re.S)
_UNNAMED_FILE = "message"  # what Discord calls a long paste


class Imports(Cog):
    def meet(self, cogs: Sequence[Cog]) -> None:
        found = [each for cog in cogs if isinstance(cog, Importing) for each in cog.importers]
        self._importers = {each.kind: each for each in found}

    @message_command("menu-import")
    async def import_message(self, request: Request, posted: Posted) -> Reply:
        source, stem = await _source(posted)
        offered = {k: each.recognises for k, each in self._importers.items() if each.recognises}
        kinds = await request.compute(recognised, source, offered)
        if len(kinds) == 1:
            return await self._take(request, kinds[0], source, "", stem)
        if len(source) > _LARGEST_TO_ASK_ABOUT:
            raise Refusal("paste-unknown")
        t, paste = request.words, Paste(fallback=stem, text=await request.compute(as_text, source))
        if not (key := await remember(request, paste.model_dump_json())):
            raise Refusal("paste-unknown")
        buttons = [
            Button(t(f"import-as-{kind}"), address("paste.take", t, key, kind))
            for kind in kinds or offered
        ]
        return Reply(t("import-which"), buttons=in_rows(buttons, 2), private=True)

    async def _take(
        self, request: Request, kind: str, source: bytes | str, name: str, fallback: str
    ) -> Reply:
        reply = await self._importers[kind].take_in(request, source, name, fallback)
        return replace(reply, private=True)

    @route("paste.take")
    async def on_take(self, request: Request, key: str, kind: str) -> Reply:
        paste = await _paste(request, key)
        return await self._take(request, kind, paste.text, paste.name, paste.fallback)

    @route("paste.more")
    async def on_more(self, request: Request, key: str) -> Form:
        t, paste = request.words, await _paste(request, key)
        field = Field("text", t("form-rest"), hint=one_line(paste.last_line))
        return Form(t("button-paste-more"), address("paste.rest", t, key), [field])

    @route("paste.rest")
    async def on_rest(self, request: Request, key: str, *, text: str) -> Reply:
        paste = await _paste(request, key)
        before, rest = paste.continued(text)
        await require_whole(request, paste.kind, paste.name, text, whole=before + rest)
        return await self._take(request, paste.kind, before + rest, paste.name, "")


async def _paste(request: Request, key: str) -> Paste:
    request.private = True
    return Paste.model_validate_json(await recall(request, key, owner_only=True))


async def _source(posted: Posted) -> tuple[bytes | str, str]:
    """Returns a message's file and that file's name; or its code block, or all of its text."""
    if len(posted.files) > 1:
        raise Refusal("import-several-files")
    if posted.files:
        path = PurePath(posted.files[0].name)
        limit = _LARGEST_ZIP if path.suffix.lower() == ".zip" else _LARGEST_TEXT
        return await posted.files[0].read(limit), "" if path.stem == _UNNAMED_FILE else path.stem
    if not posted.text.strip():
        raise Refusal("import-empty")
    return "\n".join(_CODE_BLOCK.findall(posted.text)) or posted.text, ""
