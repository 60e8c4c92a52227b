"""The dice forms. To add one, write its file here and list it."""

from rules.notation.form import Form
from rules.notation.forms.assault import AssaultCheck
from rules.notation.forms.choice import Choice
from rules.notation.forms.cthulhu import CthulhuCheck
from rules.notation.forms.sums import Sum

# In the order in which they are tried. A sum reads whatever is left, or refuses it.
FORMS: tuple[type[Form], ...] = (AssaultCheck, Choice, CthulhuCheck, Sum)
