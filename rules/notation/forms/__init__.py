"""The dice forms. To add one, write its file here and list it."""

from rules.notation.form import Form
from rules.notation.forms.assault import AssaultCheck
from rules.notation.forms.blades import BladesRoll
from rules.notation.forms.choice import Choice
from rules.notation.forms.cthulhu import CthulhuCheck
from rules.notation.forms.daggerheart import DualityRoll
from rules.notation.forms.genesys import NarrativePool
from rules.notation.forms.pathfinder import PathfinderCheck
from rules.notation.forms.savage import TraitRoll
from rules.notation.forms.sums import Sum
from rules.notation.forms.vampire import VampirePool

# In the order in which they are tried. A sum reads whatever is left, or refuses it.
FORMS: tuple[type[Form], ...] = (
    AssaultCheck,
    Choice,
    CthulhuCheck,
    BladesRoll,
    TraitRoll,
    VampirePool,
    PathfinderCheck,
    DualityRoll,
    NarrativePool,
    Sum,
)
