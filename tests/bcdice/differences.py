"""Where we differ from BCDice's cases on purpose. docs/systems.md says why."""

import re

THROUGH_THE_HOST = {("DiceBot", text) for text in ("201D", "500d6", "1D10001", "1D6/0", "C(1/0)")}
# It ends with a term that makes no difference to its answer, which is refused as dropped.
THROUGH_THE_HOST |= {("TorgEternity", "Bonus1+2-4")}
LEFT_TO_BCDICE = re.compile(r"s?[\d()+*-]+(?:[ur]|t[yz])[\d(]|FAR|BM[RS]|FC[LM]|PH|MA", re.I)
OWN_PARSER = [
    *("1D6/0", "C(1/0)", "C(1+(2-3*4/(5/6))-7)"),  # refused
    *("5D10KH0", "5D10KH7"),  # refused
    *("1D10001", "500d6", "201D"),  # rolled, where BCDice gives 0
    *("134", "1+2*3/4"),  # worked out, where BCDice takes them for chat
    *("2d6もけけ", "CCさくら", "CCBさくら"),  # a label needs no space
    *("CC<=0", "CC(2)<=0"),  # graded against 0, where BCDice drops the target
]
