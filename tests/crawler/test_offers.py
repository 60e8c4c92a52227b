"""Whatever Zorome offers, it accepts. `--whole` crawls every name and datasheet."""

import random
import re
from itertools import product

import pytest

from bot.presentation.i18n import LANGUAGES
from tests.bot.test_plays import BCDICE
from tests.crawler.crawler import OWNER, STRANGER, Crawler
from tests.crawler.scenes import DECK, NAMES, ORKS, SCENES, SECRET
from tests.support import ROOT

LOCALES = {"en": "en-US", "ja": "ja"}
SHARDS, SHORT_SAMPLE = 20, 2


def pytest_generate_tests(metafunc):
    is_whole = metafunc.config.getoption("whole")
    if "start" in metafunc.fixturenames:
        # A short run gives each game other names, so that between them all are tried.
        starts = [
            (game, name, language)
            for (g, game), (n, name), (place, language) in product(
                enumerate(SCENES), enumerate(NAMES), enumerate(LANGUAGES)
            )
            if (is_whole and (g + n + place) % 2) or (2 * g + place) % len(NAMES) == n
        ]
        metafunc.parametrize("start", starts, ids=" ".join)
    if "shard" in metafunc.fixturenames:
        metafunc.parametrize("shard", range(SHARDS if is_whole else 2))


@pytest.fixture
async def crawler_of(open_game, request):
    game = await open_game(**({"data": BCDICE} if BCDICE else {}))
    return lambda language: Crawler(
        game, LOCALES[language], is_whole=request.config.getoption("whole")
    )


async def begun(crawler_of, start):
    game, name, language = start
    crawler, scene = crawler_of(language), SCENES[game]
    crawler.is_whole &= name == NAMES[0]  # a few of each kind will show what another name breaks

    def filled(lines):
        return [line.replace("NAME", name).replace("SECRET", SECRET) for line in lines]

    scene = scene._replace(
        made=filled(scene.made), asked=filled(scene.asked), later=filled(scene.later)
    )
    for line in scene.made:
        await crawler.play(line)
        assert not crawler.was_refused, line
    return crawler, scene


@pytest.mark.parametrize("who", [OWNER, STRANGER])
async def test_every_button_while_fresh(crawler_of, start, who):
    crawler, scene = await begun(crawler_of, start)
    for line in sorted(scene.asked, key=lambda line: bool(re.search("delete| end", line))):
        await crawler.explore(line, who, depth=1 if who == OWNER else 0)
    crawler.require_no_faults()
    assert crawler.steps > len(scene.made) + len(scene.asked)


async def test_every_button_once_stale(crawler_of, start):
    crawler, scene = await begun(crawler_of, start)
    offers = []
    for line in scene.asked:
        offers += (await crawler.offers_of(crawler.play(line, may_be_unread=True)))[1]
    for line in scene.later:
        await crawler.play(line, may_be_unread=True)
    for who, offer in product((STRANGER, OWNER), offers):
        if who == OWNER or not offer.is_private:
            crawler.act_as(who)
            if offer.route != "reveal" and not offer.route.startswith("mydata"):
                await crawler.click(offer)
    crawler.require_no_faults()
    assert offers


async def test_every_suggestion_and_printed_name(crawler_of, start):
    crawler, scene = await begun(crawler_of, start)
    for listing, template in scene.listed.items():
        await crawler.type_back(listing, template)
    commands = crawler.table.simulator.commands()
    names = [name for name in commands if name.split()[0] in scene.commands]
    for name in sorted(
        names, key=lambda name: (bool(re.search("delete|remove", name)), "rename" in name)
    ):
        options = commands[name].get("options", [])
        for option in options:
            if option.get("autocomplete") and not re.search(r"\d", option["name"]):
                needed = [
                    o["name"]
                    for o in options
                    if o.get("required") or o["name"] in ("attack", "target")
                ]
                others = {each: scene.others.get(each, "1d6") for each in needed}
                await crawler.take_suggestions(name, option["name"], others)
    crawler.require_no_faults()


async def test_datasheets(crawler_of, catalogue, shard):
    """Each one as an attacker in both phases and as a target, with each different switch."""
    crawler = crawler_of(LANGUAGES[shard % 2])
    ordered, tried = sorted(catalogue.units, key=lambda unit: unit.faction), set()
    units = ordered[shard * len(ordered) // SHARDS : (shard + 1) * len(ordered) // SHARDS]
    for unit in units if crawler.is_whole else random.Random(shard).sample(units, SHORT_SAMPLE):
        label = catalogue.label(unit)
        await crawler.play(f"/40k unit name:{label}")
        attacks = f"attack:{label} target:5x T5 3+ W3"
        for sides in (
            attacks,
            f"{attacks} phase:melee",
            f"attack:9x A2 3+ S6 AP-1 D2 target:{label}",
        ):
            answer, offers = await crawler.offers_of(crawler.play(f"/40k odds {sides}"))
            assert len(answer.text.splitlines()) <= 10, answer.text
            for offer in offers:
                # A faction's units share most of their switches.
                if offer.route == "40k.ask.switch" and (unit.faction, offer.label) not in tried:
                    tried.add((unit.faction, offer.label))
                    await edited_as_shown(crawler, crawler.click(offer, answer))
            if "phase" not in sides and offers:
                await edited_as_shown(crawler, crawler.play(f"/40k odds {sides}"))
        crawler.table.simulator.forget(crawler.table.channel, ())
    crawler.require_no_faults()


async def edited_as_shown(crawler, action):
    """What Edit shows, typed as a new command, must be the same question."""
    answer, offers = await crawler.offers_of(action)
    if crawler.was_refused:
        return
    edit = next(offer for offer in offers if offer.route == "40k.ask.edit")
    await crawler.table.press(edit.message, edit.address, None)
    # A comma makes each side a changed one, which is read afresh.
    shown = {name: f"{value}," for name, (_, value) in crawler.table.form_fields().items()}
    again = await crawler.attempt(f"Edit {shown}", crawler.table.submit(shown))
    if (figures := again.text.splitlines()[0]) != answer.text.splitlines()[0]:
        crawler.faults.append(f"{shown} gave {figures} for {answer.text.splitlines()[0]}")


def examples(text):
    """Yields each command that is written as code, and each roll as its command."""
    for code in re.findall(r"`([^`\n]+)`", text):
        if re.match(r"/(?!opt/|etc/)\w", code) and not re.search(r"\{ |…|[A-Z]{4}|file:", code):
            yield code
        elif (
            re.match(r"\d+d\d|CCB?<=\d|choice\d?\[|(?:crit|half|reroll)\(\d", code)
            and "{" not in code
        ):
            yield f"/odds dice:{code}"


SOURCES = [*sorted((ROOT / "bot" / "locales").glob("*/*.ftl")), ROOT / "README.md",
           *sorted((ROOT / "docs").rglob("*.md"))]  # fmt: skip
# What the examples take for granted.
GIVEN = ["/char new Aki sheet:ae", r'fill values:"Melee = 64\nMelee attack = 9\ninitiative = 9"',
         "/char set MP 9/12", "/table add 財宝", r'fill rows:"a\nb"',
         "/char set str 3", "/char set HP 20/25", "/char set 目星 CC<=60", "/char set fireball 8d6",
         *(f'/char set name:"{name}" value:CC<=50'
           for name in ("Listen", "Spot Hidden", "聞き耳")),
         "/mtg deck import", f'fill list:"{DECK}"', "/40k army import", f'fill text:"{ORKS}"',
         "/init add name:Goblin initiative:9 hp:17 count:2"]  # fmt: skip


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: "/".join(path.parts[-2:]))
async def test_examples_in_help_refusals_and_docs(crawler_of, path):
    crawler = crawler_of("ja" if "ja" in path.parts else "en")
    await crawler.game(*GIVEN)
    commands = crawler.table.simulator.commands()
    for line in dict.fromkeys(examples(path.read_text("utf-8"))):
        only_names_one = any(name.startswith(line[1:]) for name in commands)
        if not only_names_one and (BCDICE or not re.search("system[: ]", line)):
            await crawler.play(line)
    crawler.require_no_faults()


async def test_the_crawler_notices_each_kind_of_fault(crawler_of):
    crawler = crawler_of("en")
    await crawler.play(f"/roll 1d6 {SECRET}")
    await crawler.play("/roll nonsense")
    await crawler.play("/nothing")
    answer, offers = await crawler.offers_of(crawler.play("/help"))
    await crawler.click(offers[0]._replace(address="help:en:start"), answer)
    kinds = ["published a secret", "was not read", "was not sent", "changed nothing"]
    assert [next(k for k in kinds if k in fault) for fault in crawler.faults] == kinds
