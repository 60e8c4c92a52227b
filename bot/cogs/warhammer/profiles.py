"""/40k save, list and delete."""

from discord import app_commands

from bot.cogs.warhammer.matchup import attack_names, saved_profiles, target_names
from bot.cogs.warhammer.odds_view import remark_line
from bot.options import Interaction, Name, matching
from bot.replies import Reply
from bot.request import Request
from bot.routing import command
from bot.text import code, escape
from rules.errors import Refusal
from rules.text import name_key
from rules.warhammer.attack_parser import parse_attack
from rules.warhammer.profiles import GENERIC_TARGETS, JAPANESE_GENERIC_TARGETS
from rules.warhammer.saved_names import is_notation
from rules.warhammer.spelling import spell_attack, spell_target
from rules.warhammer.target_parser import parse_target
from storage.profiles import Side

MAX_SAVED = 100


async def _own_names(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    async with Request(interaction).read() as transaction:
        saved = await transaction.profiles.saved(interaction.user.id)
    return matching(sorted(saved[Side.ATTACK] | saved[Side.TARGET]), typed)


def _line(side: Side, name: str, profile: str) -> str:
    return f"{'⚔️' if side is Side.ATTACK else '🛡️'} **{escape(name)}** {code(profile, 1500)}"


class ProfileCommands:
    @command(private=True)
    @app_commands.autocomplete(name=_own_names, attack=attack_names, target=target_names)
    async def save(self, request: Request, name: Name, attack: str = "", target: str = "") -> Reply:
        key, t = name_key(name), request.words
        if not attack and not target:
            raise Refusal("wh-nothing-to-save")
        if is_notation(key) or len(key) > 40:
            raise Refusal("wh-bad-name", name=name)
        profiles: dict[Side, str] = {}
        notes: list[str] = []
        saved = await saved_profiles(request)
        if attack:
            reading = parse_attack(attack, saved[Side.ATTACK])
            profiles[Side.ATTACK] = spell_attack(reading.attack)
            notes += [f"ℹ️ {remark_line(remark, t)}" for remark in reading.remarks]
        if target:
            profiles[Side.TARGET] = spell_target(parse_target(target, saved[Side.TARGET]))
        async with request.change() as transaction:
            own = await transaction.profiles.saved(request.user_id)
            for side, profile in profiles.items():
                if key in own[side]:
                    notes.append(t("wh-replaced", profile=code(own[side][key], 1000)))
                elif len(own[side]) >= MAX_SAVED:
                    raise Refusal("wh-too-many-saved", limit=MAX_SAVED)
                await transaction.profiles.save(request.user_id, side, key, profile)
        lines = [_line(side, key, profile) for side, profile in profiles.items()]
        return Reply(t("wh-saved", name=escape(key)), lines + notes, private=True)

    @command("list", private=True)
    async def list_saved(self, request: Request) -> Reply:
        t = request.words
        async with request.read() as transaction:
            saved = await transaction.profiles.saved(request.user_id)
        lines = [_line(side, *item) for side in Side for item in saved[side].items()]
        generic = [
            _line(Side.TARGET, name, profile)
            for name, profile in (
                JAPANESE_GENERIC_TARGETS if t.japanese else GENERIC_TARGETS
            ).items()
            if name not in saved[Side.TARGET]
        ]
        lines = [*(lines or [t("wh-none-saved")]), "", t("wh-generic"), *generic]
        return Reply(t("wh-list"), lines, private=True)

    @command(private=True)
    @app_commands.autocomplete(name=_own_names)
    async def delete(self, request: Request, name: Name, kind: Side | None = None) -> Reply:
        key = name_key(name)
        async with request.change() as transaction:
            saved = await transaction.profiles.saved(request.user_id)
            sides = [side for side in Side if kind in (None, side) and key in saved[side]]
            if not sides:
                raise Refusal("wh-not-saved", name=name)
            for side in sides:
                await transaction.profiles.delete(request.user_id, side, key)
        lines = [_line(side, key, saved[side][key]) for side in sides]
        return Reply(request.words("wh-deleted", name=escape(key)), lines, private=True)
