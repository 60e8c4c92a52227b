"""No label, name or card can ping, break the formatting or overflow a message."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.presentation.text import code, escape

HOSTILE = [
    "@everyone <@1> <@&2> <#3>",
    "**a* __b ~~c ||d",
    "`e ```f",
    "[g](https://example.com)",
    "# h",
    "10. x",
    "> i\\",
    "'); DROP TABLE ae_seats;--",
    "{ $name } {0} %s $x^$",
    "\u202ej\u2028k",
    "*" * 32,
    "😀" * 32,
]
_LIVE = re.compile(r"@(?!\u200b)|<#\d|://|\]\(|\|\||[\u202e\u2028]")


def assert_harmless(text):
    assert "@" not in text.replace("@\u200b", "")
    outside_code = re.sub(r"\\.|```\n.*?\n```|`[^`\n]+`", "x", text, flags=re.S)
    assert not _LIVE.search(outside_code), text
    for line in outside_code.splitlines():
        assert not re.match(r"(?:[#>+-]|\d+[.)]) ", line), line
        assert "`" not in line and "__" not in line, line
        assert line.count("**") % 2 == line.count("~~") % 2 == 0 and "*" not in line.replace(
            "**", ""
        )


@pytest.mark.parametrize(
    ("name", "shown"),
    [("10. x", r"10\. x"), ("1.", r"1\."), ("2) x", r"2\) x"), ("-", r"\-"), ("+ x", r"\+ x"),
     ("1.5 litres", "1.5 litres"), ("+3 sword", "+3 sword")],
)  # fmt: skip
def test_a_name_cannot_start_a_list(name, shown):
    assert escape(name) == shown


@given(st.text("*_~`|\\<>@#[]():/-+1. \n\rhttps"))
def test_escaped_text_is_one_harmless_line(text):
    for shown in (escape(text), code(text), f"**x{escape(text)}x**", f"{escape(text)} x"):
        assert len(shown.splitlines()) <= 1
        assert_harmless(shown)


@pytest.mark.parametrize("text", HOSTILE)
async def test_hostile_text_everywhere_that_it_can_go(game, catalogue, text):
    table, long = game.table, (text * 100)[:100]
    table.actor = table.player(text[:32])
    game.table.dice.fixed.append(87)
    weapon = '"' + text.replace('"', "").replace(";", "") + '" A1 3+ S4 AP0 D1'

    async def slash(command, /, **options):
        return table.answer(await table.actor.slash(table.channel, command, **options))

    # A pair of || would hide the roll.
    await slash("ae roll", target="46", label=long.replace("||", "|").replace("|", "||", 1))
    await slash("ae join", name=long[:40])
    await slash("ae will", action="spend", amount=1, reason=long)
    await slash("ae call", target="46", label=long)
    await slash("ae call", target=long, label=long, everyone=True)
    await slash("ae roll", target=long)
    await slash("ae fix", target="45")
    await slash("ae enemy", target="45", label=long, count=2)
    await slash("ae combat")
    await slash("roll", dice=f"1d6 #{long}", label=long, repeat=100)
    await slash("roll", dice=text * 100)
    await slash("odds", dice=f"1d6 #{long}")
    await slash("40k save", name=long[:40], attack=weapon)
    await slash("40k odds", attack=";".join([weapon] * 30), target="T4 3+")
    await slash("40k odds", attack=f"{weapon} [{text * 50}]", target="T4 3+")
    await slash("40k compare", attack=weapon, attack2=weapon, target="T4 3+")
    for facts in ("", " {R}"):
        cards = "".join(f"2 《{long}{n}》{facts}\n" for n in range(300))
        await slash("mtg deck import", file=("deck.txt", cards.encode()), name=long[:40])
    await slash("mtg check", colour="red", difficulty=1, label=long)
    await slash("mtg deck use", name=long[:39])
    for command in (
        "ae status",
        "ae log",
        "40k list",
        "mtg deck show",
        "mtg deck list",
        "mtg odds",
    ):
        await slash(command)
    await game.ok("as bob", "dice 3", "/ae reroll tens")
    posts = [r.json for r in game.env.http_requests if r.method == "POST"]
    sent = [each.get("data", each) for each in posts if each.get("type") != 5]  # 5 only defers
    assert len(sent) > 20
    for body in sent:  # the simulator has already refused anything too long
        assert body["allowed_mentions"]["parse"] == []
        for shown in (body["content"], *(embed.get("description", "") for embed in body["embeds"])):
            assert_harmless(shown)
