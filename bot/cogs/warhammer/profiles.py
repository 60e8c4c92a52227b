"""/40k save, list and delete."""

from bot.cogs.warhammer import named_view, service
from bot.cogs.warhammer.again import offering, repeatable
from bot.cogs.warhammer.completion import attack_names, own_names, target_names
from bot.cogs.warhammer.odds_view import remark_line
from bot.interactions.cog import command, completes
from bot.interactions.options import Name
from bot.interactions.request import Request
from bot.presentation.replies import Form, Reply
from bot.presentation.text import code, escape
from rules.errors import Refusal
from rules.text import name_key
from rules.warhammer.armies.sheets import Phase
from rules.warhammer.notation.saved_names import is_notation
from rules.warhammer.notation.spelling import spell_attack, spell_unit
from rules.warhammer.profiles import EXAMPLE_ATTACK, GENERIC_TARGETS, JAPANESE_GENERIC_TARGETS
from storage.repositories.profiles import Side


def _line(side: Side, name: str, profile: str) -> str:
    return f"{'⚔️' if side is Side.ATTACK else '🛡️'} **{escape(name)}** {code(profile, 1500)}"


@repeatable
async def saving(
    request: Request, *, name: str, attack: str, target: str, phase: Phase | None
) -> Reply:
    """Saves profiles. A unit's have the weapons that it would use on a plain squad."""
    key, t = name_key(name), request.words
    if not attack and not target:
        raise Refusal("wh-nothing-to-save")
    if is_notation(key) or len(key) > 40:
        raise Refusal("wh-bad-name", name=name)
    profiles, notes = dict[Side, str](), list[str]()
    if attack:
        (read,) = await service.matchups(
            request, [attack], [GENERIC_TARGETS["medium-infantry"]], 11, phase
        )
        profiles[Side.ATTACK] = spell_attack(read.attack)
        notes += [f"ℹ️ {remark_line(remark, t)}" for remark in read.remarks]
        if any(each.account.chosen for each in read.attackers):
            notes.append(t("wh-saved-choice"))
        notes += named_view.account_lines([read], t)
    if target:
        (read,) = await service.matchups(request, [EXAMPLE_ATTACK], [target], 11, None)
        profiles[Side.TARGET] = spell_unit(read.unit)
        notes += named_view.account_lines([read], t)
    replaced = await service.save(request, key, profiles)
    notes += [t("wh-replaced", profile=code(profile, 1000)) for profile in replaced]
    lines = [_line(side, key, profile) for side, profile in profiles.items()]
    return Reply(t("wh-saved", name=escape(key)), lines + notes, private=True)


class ProfileCommands:
    @command(private=True)
    @completes(name=own_names, attack=attack_names, target=target_names)
    async def save(
        self,
        request: Request,
        name: Name,
        attack: str = "",
        target: str = "",
        phase: Phase | None = None,
    ) -> Reply | Form:
        return await offering(request, saving, attack=attack, target=target, name=name, phase=phase)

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
