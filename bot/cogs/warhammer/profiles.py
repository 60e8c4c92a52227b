"""/40k save, list and delete."""

from bot.cogs.warhammer import service
from bot.cogs.warhammer.completion import attack_names, own_names, target_names
from bot.cogs.warhammer.odds_view import remark_line
from bot.interactions.cog import command, completes
from bot.interactions.options import Name
from bot.interactions.request import Request
from bot.presentation.replies import Reply
from bot.presentation.text import code, escape
from rules.errors import Refusal
from rules.text import name_key
from rules.warhammer.attack_parser import parse_attack
from rules.warhammer.profiles import GENERIC_TARGETS, JAPANESE_GENERIC_TARGETS
from rules.warhammer.saved_names import is_notation
from rules.warhammer.spelling import spell_attack, spell_unit
from rules.warhammer.target_parser import parse_unit
from storage.repositories.profiles import Side


def _line(side: Side, name: str, profile: str) -> str:
    return f"{'⚔️' if side is Side.ATTACK else '🛡️'} **{escape(name)}** {code(profile, 1500)}"


class ProfileCommands:
    @command(private=True)
    @completes(name=own_names, attack=attack_names, target=target_names)
    async def save(self, request: Request, name: Name, attack: str = "", target: str = "") -> Reply:
        key, t = name_key(name), request.words
        if not attack and not target:
            raise Refusal("wh-nothing-to-save")
        if is_notation(key) or len(key) > 40:
            raise Refusal("wh-bad-name", name=name)
        profiles: dict[Side, str] = {}
        notes: list[str] = []
        saved = await service.known_profiles(request)
        quick = service.is_quick(saved, attack, target)
        if attack:
            reading = await request.compute(parse_attack, attack, saved[Side.ATTACK], quick=quick)
            profiles[Side.ATTACK] = spell_attack(reading.attack)
            notes += [f"ℹ️ {remark_line(remark, t)}" for remark in reading.remarks]
        if target:
            unit = await request.compute(parse_unit, target, saved[Side.TARGET], quick=quick)
            profiles[Side.TARGET] = spell_unit(unit)
        replaced = await service.save(request, key, profiles)
        notes += [t("wh-replaced", profile=code(profile, 1000)) for profile in replaced]
        lines = [_line(side, key, profile) for side, profile in profiles.items()]
        return Reply(t("wh-saved", name=escape(key)), lines + notes, private=True)

    @command("list", private=True)
    async def list_saved(self, request: Request) -> Reply:
        t = request.words
        saved = await service.own_profiles(request)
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
    @completes(name=own_names)
    async def delete(self, request: Request, name: Name, kind: Side | None = None) -> Reply:
        key, deleted = name_key(name), await service.delete(request, name, kind)
        lines = [_line(side, key, profile) for side, profile in deleted.items()]
        return Reply(request.words("wh-deleted", name=escape(key)), lines, private=True)
