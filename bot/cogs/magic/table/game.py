"""/mtg start, board, life, scene and end."""

import re
from dataclasses import replace

from bot.cogs.magic.names import table_name
from bot.cogs.magic.table import answers, service, view
from bot.common.magic_posts import board_subject
from bot.common.scene.telling import event_line
from bot.interactions.cog import command, route
from bot.interactions.options import Label, Player, Range
from bot.interactions.request import Request
from bot.presentation.replies import Amendment, Button, Reply, Style, address
from rules.errors import Refusal
from rules.notation.line import folded


async def _board(request: Request) -> Reply:
    game = await service.game_of(request)
    request.services.on_show[board_subject(request.channel_id)] = True
    return view.board(request.channel_id, game, await answers.hands(request, game), request.words)


_GAINED = re.compile(r"^\+?(\d+)点?の? ?(?:回復|得る|heal(?:ing)?)$", re.I)
_LOST = re.compile(r"^[-ー]?(\d+)点?の? ?(?:ダメージ|失う|damage|dmg)$", re.I)


class GameCommands:
    @command()
    async def start(
        self, request: Request, life: Range[int, 1, 999] = 20, shared: bool = False
    ) -> Reply:
        (event, table), t = await service.start(request, life, is_shared=shared), request.words
        how = t("mtg-started", table=table_name(table, t), life=life, shared=str(shared))
        button = view.hand_button(await service.game_of(request), t)
        return replace(answers.told(request, event), lines=[how], buttons=[[button]])

    @command()
    async def board(self, request: Request) -> Reply:
        return await _board(request)

    @route("mtg.board")
    async def on_board(self, request: Request) -> Reply:
        return replace(await _board(request), replaces=True)

    @command()
    async def life(self, request: Request, change: Label, player: Player | None = None) -> Reply:
        text = _GAINED.sub(r"+\1", _LOST.sub(r"-\1", folded(change)))
        text = text.replace("ー", "-").replace(" ", "")
        text = re.sub(r"^([-+=].+)点$", r"\1", text)  # a bare `3点` is as likely damage as a total
        if not (found := re.fullmatch(r"([-+])?=?(-?\d{1,6})", text, re.A)):
            raise Refusal("mtg-bad-life", text=change)
        amount = -int(found[2]) if found[1] == "-" else int(found[2])
        user = player.id if player else request.user_id
        event = await service.change_life(request, user, amount, sets=not found[1])
        await answers.redraw_board(request)
        return answers.told(request, event)

    @command()
    async def scene(self, request: Request, boss: bool = False) -> Reply:
        (first, *others), t = await service.next_scene(request, is_boss=boss), request.words
        await answers.redraw_board(request)
        button = view.hand_button(await service.game_of(request), t)
        lines = [event_line(each, t) for each in others]
        return replace(answers.told(request, first), lines=lines, buttons=[[button]])

    @command(private=True)
    async def end(self, request: Request) -> Reply:
        game, t = await service.game_of(request), request.words
        if not (request.may_manage or request.user_id == game.runner):
            raise Refusal("init-runner-only", name=game.runner_name)
        confirm = Button(t("mtg-button-end"), address("mtg.end", t, game.id), Style.DANGER)
        cancel = Button(t("button-cancel"), address("cancel", t))
        return Reply(t("mtg-confirm-end"), buttons=[[confirm, cancel]], private=True)

    @route("mtg.end")
    async def on_end(self, request: Request, game: int) -> Reply:
        event = await service.end(request, game)
        over = Amendment(board_subject(request.channel_id), lambda t: Reply(t("mtg-game-over")))
        return replace(answers.told(request, event), amends=[over])
