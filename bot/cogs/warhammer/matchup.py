"""From what a player typed, saved names included, to the plans that the rules work on."""

import json
from dataclasses import dataclass
from typing import Literal, TypeAlias

from discord import app_commands

from bot.options import MAX_CHOICE_LENGTH, Interaction, matching
from bot.request import Request
from rules.text import name_key
from rules.warhammer.attack_parser import Remark, parse_attack
from rules.warhammer.plan import Plan, plan_attack
from rules.warhammer.profiles import GENERIC_TARGETS, JAPANESE_GENERIC_TARGETS, Attack, Target
from rules.warhammer.spelling import spell_attack, spell_target
from rules.warhammer.target_parser import parse_target
from storage.profiles import Side

Edition: TypeAlias = Literal[10, 11]
Saved: TypeAlias = dict[Side, dict[str, str]]


@dataclass(frozen=True, slots=True)
class Matchup:
    attack: Attack
    target: Target
    edition: int
    plans: list[Plan]
    remarks: tuple[Remark, ...]

    def memo(self) -> str:
        """Spelled out in full, since whoever clicks may not have the same saved names."""
        attack = spell_attack(self.attack, separator="\n")
        return json.dumps([attack, spell_target(self.target), self.edition], ensure_ascii=False)


async def saved_profiles(request: Request) -> Saved:
    async with request.read() as transaction:
        saved = await transaction.profiles.saved(request.user_id)
    own = saved[Side.TARGET]
    return saved | {Side.TARGET: own | GENERIC_TARGETS | JAPANESE_GENERIC_TARGETS | own}


def read_matchup(attack: str, target: str, edition: int, saved: Saved | None = None) -> Matchup:
    reading = parse_attack(attack, saved[Side.ATTACK] if saved else None)
    unit = parse_target(target, saved[Side.TARGET] if saved else None)
    plans = plan_attack(reading.attack, unit, edition)
    return Matchup(reading.attack, unit, edition, plans, reading.remarks)


async def _suggest(
    interaction: Interaction, typed: str, side: Side
) -> list[app_commands.Choice[str]]:
    names = (await saved_profiles(Request(interaction)))[side]
    before, separator, last = typed.rpartition(";")
    lead = f"{before}; " if separator else ""
    choices = [lead + choice.value for choice in matching(names, last)]
    # Offer a typed profile back, so that an empty list does not look like a refusal.
    if typed.strip() and name_key(last) not in names and not choices:
        choices = [typed.strip()]
    return [app_commands.Choice(name=c, value=c) for c in choices if len(c) <= MAX_CHOICE_LENGTH]


async def attack_names(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return await _suggest(interaction, typed, Side.ATTACK)


async def target_names(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return await _suggest(interaction, typed, Side.TARGET)
