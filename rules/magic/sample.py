"""The cards known without a look-up: basic lands, and the article's deck."""

from rules.magic.cards import BASIC_LAND_TYPES, Card, Deck, DeckRow

_BASICS = {
    name: Card(name, 0, "", letter, japanese)
    for (name, letter), japanese in zip(
        BASIC_LAND_TYPES.items(), ("平地", "島", "沼", "山", "森"), strict=True
    )
}

# Hunting Pack, the Magic Origins intro pack, as the article lists it.
SAMPLE_DECK = Deck(
    name="",
    entries=(
        DeckRow(_BASICS["Swamp"], 12),
        DeckRow(_BASICS["Forest"], 11),
        *(
            DeckRow(Card(name, mana_value, colours, "", japanese), copies)
            for copies, name, mana_value, colours, japanese in (
                (1, "Evolving Wilds", 0, "", "進化する未開地"),
                (2, "Thornbow Archer", 1, "B", "茨弓の射手"),
                (3, "Timberpack Wolf", 2, "G", "森林群れの狼"),
                (2, "Dwynen's Elite", 2, "G", "ドゥイネンの精鋭"),
                (2, "Elvish Visionary", 2, "G", "エルフの幻想家"),
                (2, "Leaf Gilder", 2, "G", "葉光らせ"),
                (2, "Deadbridge Shaman", 3, "B", "死橋のシャーマン"),
                (2, "Eyeblight Assassin", 3, "B", "眼腐りの暗殺者"),
                (2, "Shaman of the Pack", 3, "BG", "群れのシャーマン"),
                (2, "Yeva's Forcemage", 3, "G", "イェヴァの腕力魔道士"),
                (1, "Hitchclaw Recluse", 3, "G", "絡み爪のイトグモ"),
                (1, "Managorger Hydra", 3, "G", "マナ喰らいのハイドラ"),
                (2, "Sylvan Messenger", 4, "G", "森の伝書使"),
                (1, "Dwynen, Gilt-Leaf Daen", 4, "G", "光り葉の将帥、ドゥイネン"),
                (1, "Skysnare Spider", 6, "G", "空網蜘蛛"),
                (2, "Might of the Masses", 1, "G", "大群の力"),
                (1, "Macabre Waltz", 2, "B", "死の円舞曲"),
                (2, "Eyeblight Massacre", 4, "B", "眼腐りの虐殺"),
                (2, "Weight of the Underworld", 4, "B", "死の国の重み"),
                (1, "Consecrated by Blood", 4, "B", "血による聖別"),
                (1, "Nightsnare", 4, "B", "夜の罠"),
                (2, "Joraga Invocation", 6, "G", "ジョラーガの祈祷"),
            )
        ),
    ),
)

BASIC_LANDS = (
    *_BASICS.values(),
    *(
        land._replace(name=f"Snow-Covered {land.name}", japanese=f"冠雪の{land.japanese}")
        for land in _BASICS.values()
    ),
    Card("Wastes", 0, japanese="荒地"),
    Card("Snow-Covered Wastes", 0, japanese="冠雪の荒地"),
)

BUILT_IN_CARDS = (*BASIC_LANDS, *(entry.card for entry in SAMPLE_DECK.entries))
