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


_LIFE = re.compile(
    r"(?:(?P<gains>gains?|heals?|add)|(?P<loses>loses?|lost|pays?|takes?|damage)|(?P<sets>set(?:to)?))?"
    r"(?P<sign>[-+]|=-?)?(?P<amount>[0-9]{1,6})(?P<unit>点|life)?[のを]?"
    r"(?:(?P<gained>回復|得る|ゲイン|gain|heal(?:ing)?)|(?P<lost>ダメージ|失う|支?払う|ルーズ|los[es]|damage|dmg))?",
    re.I,
)


def _life_change(typed: str) -> tuple[int, bool]:
    """Returns the amount, and whether life is set to it."""
    if found := _LIFE.fullmatch(re.sub(r"^ー", "-", folded(typed).replace(" ", ""))):
        amount, sign = int(found["amount"]), found["sign"] or ""
        ways = {
            "up": found["gains"] or found["gained"] or sign == "+",
            "down": found["loses"] or found["lost"] or sign == "-",
            "to": found["sets"] or sign.startswith("="),
        }
        match [way for way, is_said in ways.items() if is_said]:
            case ["up"]:
                return amount, False
            case ["down"]:
                return -amount, False
            case ["to"]:
                return -amount if sign == "=-" else amount, True
            case [] if not found["unit"]:  # a bare `3点` is as likely damage as a total
                return amount, True
    raise Refusal("mtg-bad-life", text=typed)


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
    async def life(
        self, request: Request, change: Label, player: Player | None = None, everyone: bool = False
    ) -> Reply:
        if player and everyone:
            raise Refusal("mtg-one-or-all")
        amount, sets = _life_change(change)
        user = None if everyone else player.id if player else request.user_id
        first, *others = await service.change_life(request, user, amount, sets=sets)
        await answers.redraw_board(request)
        lines = [event_line(each, request.words) for each in others]
        return replace(answers.told(request, first), lines=lines)

    @command()
    async def scene(self, request: Request, boss: bool = False, keep: bool = False) -> Reply:
        t, resets = request.words, boss and not keep
        if keep and not boss:
            raise Refusal("mtg-keep-needs-boss")
        first, *others = await service.next_scene(request, is_boss=boss, resets=resets)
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
