"""What `/40k odds` would say of each attack, for a reply that sums up many."""

from collections.abc import Sequence

from bot.cogs.warhammer import doubts_view, named_view, odds_view
from bot.cogs.warhammer.matchup import Matchup, Parts, read_matchup
from bot.presentation.i18n import Words
from rules.warhammer.armies.sheets import Party, Phase
from storage.repositories.profiles import Saved

Asked = tuple[Party, Parts, Phase]  # an attacker, its target and when


def read_each(attacks: Sequence[Asked], saved: Saved, edition: int) -> list[Matchup]:
    return [
        read_matchup([party.but(phase=None)], target, edition, phase, saved)
        for party, target, phase in attacks
    ]


def caveats(matchups: Sequence[Matchup], t: Words) -> list[str]:
    found = [
        *odds_view.warning_lines(matchups, t),
        *doubts_view.of_the_attacks(matchups, t),
        *named_view.reading_notes(matchups, t, of_attackers=False),
        *odds_view.remarks(matchups, t),
    ]
    return list(dict.fromkeys(found))
