## The d20: attacks, saves and temporary HP

choice-d20 = D&D and other d20 games
d20-verdict = { $hit ->
        [True] ✅ **Hit**
       *[False] ❌ **Miss**
    }
d20-armour = (AC { $armour })
d20-saved = { $outcome ->
        [half] 🛡️ **{ $name }** makes the DC { $dc } { $ability } save, for half
        [none] 🛡️ **{ $name }** makes the DC { $dc } { $ability } save, for no damage
       *[fails] ❌ **{ $name }** fails the DC { $dc } { $ability } save
    }
d20-no-bonus = no { $ability } is known, so +0
d20-save = DC { $dc } { $ability } save for half: **{ $half }**
d20-save-negates = DC { $dc } { $ability } save for no damage
d20-stopped-at-zero = It stopped at 0.
d20-temporary = Temporary HP does not add up: the higher figure stands.
d20-own-target = ℹ️ The attack's own target was used, and not the AC of { $name }. Leave out its `>=` to use that.
d20-score-added = ℹ️ { $name } counted as its score, { $score }, and not as its modifier, { $bonus }.
d20-undoubled = ℹ️ { $dice } is a roll of its own, so the natural 20 did not double it. As the `damage` option, it would be.
d20-not-aimed = ℹ️ That was not compared with the AC of { $name }. An attack with `damage` is.
d20-odds = **{ $hit }** to hit · mean damage **{ $mean }**{ $times ->
        [1] {""}
       *[other] {" "}over { $times } attacks
    }
d20-save-odds = **{ $name }** fails **{ $chance }** · mean damage **{ $mean }**
d20-odds-parts = Critical { $critical } · a hit deals { $hit } on average, and a critical { $doubled }
d20-together = If all of them are made: mean damage **{ $mean }**
d20-chart = Mean damage against each AC
d20-best = **{ $names }** is best at AC { $armours }
d20-columns = AC · { $count ->
        [1] to hit · mean damage
       *[other] mean damage of each
    }

## Refusals

d20-no-temporary = Temporary HP is given only to a player with a d20 sheet, and { $name } is not one.
d20-cover = That would be added to the attack. For a higher AC, take it off the attack instead, as in `-2 cover`.
d20-bad-save = I cannot read “{ $text }” as a save. Give an ability and a DC, such as `DEX 14`, or `DEX 14 negates`.
d20-save-in-label = “{ $label }” speaks of a save, so nothing was dealt. Give its ability and DC, as in `save:DEX 14` for half, or `save:DEX 14 negates`. For any other kind, roll it first.
d20-save-needs-damage = A save halves one roll of damage, and takes the place of a check: `/roll dice:8d6 save:DEX 14`.
d20-needs-a-check = `damage` follows a d20 or a check with a target, and “{ $text }” is neither. Try `/roll dice:1d20+5 damage:2d6+3`.
d20-has-damage = “{ $name }” is a saved action, which brings its own damage or healing. `/char action` changes it.
d20-uneven = Give one `damage` for all of the attacks, or one for each, with `;` between them.
d20-one-target = An attack is rolled against one figure's AC. Aim it at one; for several at once, use `save`.
d20-no-armour = { $name } has no AC. Put it in the line, as in `1d20+5>=15`; `/init add` takes `ac` too.
d20-two-targets = That attack has a target of its own, so `at` would change nothing. Leave out one or the other.
d20-hidden-armour = The figures of { $name } are hidden, and the odds would give them away. Without `at`, an attack gets them against every AC.
d20-at-needs-an-attack = Here `at` gives a d20 attack its AC, or a save its bonus. So it needs an attack with `damage`, or damage with a save, as in `8d6 DEX save 14`.
