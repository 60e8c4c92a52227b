## /help

choice-40k = Warhammer 40,000
help-40k =
    🛡️ **Warhammer 40,000**
    `/40k odds attack:10 Boyz + Warboss, waaagh, in melee target:5 termies, one on 2 wounds` takes units by name, and counts their rules. Name a situation, or use the switches.
    `/40k odds attack:10x A2 3+ S4 AP-1 D1 target:5x T4 3+ W2` takes profiles; alone, it opens a form.
    Put ; between weapons, or between a squad and its [character]. Add words like *half range*, *reroll hits* or *+1 AP*. 4++ is an invulnerable save and 5+++ Feel No Pain.
    `/40k unit name:Necron Warriors` shows a datasheet.
    `/40k army import` reads your list; then /40k matrix says which unit is best into what, and /40k kill what to commit.
    `/40k save name:bolters attack:10x A2 3+ S4 AP-1 D1` keeps a profile.
    `/40k roll attack:bolters target:medium-infantry` rolls it.
    `/40k compare attack:bolters target:heavy-infantry` ranks the buffs.
    -# Powered by [40kdc-data](https://40kdc.alpacasoft.dev)
    .also = warhammer, warhammer 40k, wh40k
    .summary =
        `/40k odds` works out a Warhammer attack.

## Commands and replies

## Commands

cmd-40k = Warhammer 40,000: exact attack odds
cmd-40k-odds = The exact odds of an attack; leave the options out for a form
    .charge = The roll that the charge needs, to count its chance too
cmd-40k-roll = Roll an attack die by die; leave the options out for a form
cmd-40k-compare = Compare up to four attacks and four targets; with one of each, rank the buffs
    .attack2 = A second attack
    .attack3 = A third attack
    .attack4 = A fourth attack
    .target2 = A second target
    .target3 = A third target
    .target4 = A fourth target
cmd-40k-table = The card to memorise: roll chances, and strength against toughness
cmd-40k-save = Keep an attack or a target under a name
    .name = The name, such as my-terminators
cmd-40k-list = Show your saved attacks and targets, and the generic ones
cmd-40k-delete = Delete a saved attack or target
    .name = The saved name
    .kind = Which to delete, if the name is both
cmd-40k-unit = Show a datasheet's numbers
    .name = The unit
cmd-40k-matrix = Which of your units is best into that
    .army = One of yours; by default, the latest
    .against = A unit, a profile, or an army of yours or shared here; by default, generic targets
    .measure = What to rank by; by default points, where they are known
    .phase = Only this phase; by default, the better one
cmd-40k-kill = The cheapest set of your units that destroys a target, and their order
    .chance = The chance that you want, in percent; 90 by default
    .army = One of yours; by default, the latest
    .phase = Only this phase; by default, units shoot and then fight
    .situation = For all, or one unit: half range, riptide dead, 2 crisis left
cmd-40k-army = Your army lists
cmd-40k-army-import = Import an army list; leave the file out to paste it
    .file = Text from an app or a site, JSON, or a .rosz
    .name = What to call it
cmd-40k-army-show = Show an army, with its wargear
    .name = The army; by default, your latest
    .private = Show it only to you, as by default
cmd-40k-army-list = List your armies, and those shared here
cmd-40k-army-delete = Delete an army
    .name = Its whole name
cmd-40k-army-rename = Rename an army
    .name = Its whole name
    .new_name = What to call it
cmd-40k-army-attach = Attach a leader to a unit, or detach it
    .leader = The character
    .unit = Its bodyguard; leave it out to detach
    .name = The army; by default, your latest
cmd-40k-army-share = Let this channel see an army, and set theirs against it
    .name = The army; by default, your latest
    .stop = Stop sharing it here
option-attack = A unit, weapons or a saved name: 10 Hellblasters + Lieutenant, or 10x A2 3+ S4 AP-1 D1
option-target = A unit, models or a saved name: 5 Deathwing Knights, or 5x T4 3+ W2 [cover]
option-phase = For a named unit; by default shooting, if it has guns
option-situation = What holds for every attacker, such as: charged, half range, oath, target in cover
choice-shooting = Shooting
choice-melee = Melee
choice-slain = Models slain
choice-wounds = Wounds lost
choice-destroy = Chance to destroy
choice-points = Points removed per 100 spent
option-edition = The edition of the rules
choice-10 = 10th edition
choice-11 = 11th edition
choice-attack = Attack
choice-target = Target

## Odds

wh-form = Attack and target{ $edition ->
        [0] {""}
       *[other] {" "}({ $edition }th edition)
    }
wh-form-attack = Attack, one weapon a line
wh-form-target = Target, one kind of model a line
wh-edition = Warhammer 40,000, { $edition }th edition
wh-button-roll = Roll it
wh-mean-damage = **{ $damage }** mean damage
wh-mean-slain = **{ $slain }** slain
wh-wipe = **{ $chance }** to destroy
wh-leader = the leader
wh-leader-slain = **{ $chance }** to slay { $name }
wh-likely = likely { $of ->
       *[damage] damage
        [lost] loss
    } **{ $low }–{ $high }**
wh-wounds-lost = Wounds lost: **{ $lost }** of { $total } · overkill wasted { $overkill }
wh-models-slain = Of { $models } models, slain: { $chances }
wh-mortals = **{ $mean }** from mortal wounds
wh-approximate = { $edition ->
       *[10] Approximate: too many devastating or mortal wounds to hold back, so they were resolved weapon by weapon.
        [11] Approximate: too many saves to sort, so they were taken one at a time.
    }
wh-fishing = 💡 Fishing for criticals does better: **{ $damage }**. Reroll all but criticals, written { $which ->
        [hits] `fish hits`
        [wounds] `fish wounds`
       *[both] `fish hits, fish wounds`
    }.
wh-step-attacks = Attacks:
wh-step-hits = Hits ({ $need }):
wh-step-wounds = Wounds ({ $need }):
wh-step-unsaved = Past the save ({ $need }):
wh-step-damage = Damage:
wh-step-felt = Past Feel No Pain ({ $need }):
wh-automatic = automatic
wh-no-save = none
wh-read-as = Read as
wh-inert = No effect on the odds: { $words }.
wh-remark-bare-d3 = `D3` was read as Damage 3. For the die, write `Dam D3`.
wh-remark-bare-d6 = `D6` was read as a die. For a flat 6, write `Dam6`.
wh-remark-name-holds-ability = “{ $word }” was read as part of a name. To use it as an ability, put it in [brackets].
wh-remark-multiplied = **{ $word }** multiplies every weapon saved under that name: **{ $number }** weapons in all. For just one lot, leave the number out.
wh-remark-ap-replaced = That replaced the AP-{ $number } of { $word }. To change it instead, write `+1 AP` or `worse AP`.
wh-remark-phase-unused = `phase` is only for a unit given by name.
wh-remark-not-counted = { $word } is not counted.
wh-remark-footnote = Its invulnerable save has a footnote, and was counted against everything.
wh-remark-unit-wide = Cover, Stealth, and modifiers to hit, wound and AP hold for the whole unit.
wh-remark-converted = Conversion is counted; `half range` turns it off.
wh-remark-one-reroll-each = Each weapon line has its own single reroll.
wh-remark-needs-character = Precision needs a `[character]` with a bodyguard.
wh-remark-needs-spotter = Unseen, only a 6 hits; `stationary, spotted` makes it 4+ at best.
wh-remark-needs-half-range = Rapid Fire and Melta apply only if you add `half range`.
wh-remark-needs-stationary = Heavy applies only if you add `stationary`.
wh-remark-needs-charged = Lance applies only if you add `charged`.
wh-remark-needs-unseen = Indirect Fire's penalties apply only if you add `unseen`.
wh-remark-needs-models = Blast and Cleave count the target's models; give them as `10x`.
wh-remark-needs-keyword = Anti applies only if the target has its keyword: add `[{ $word }]`.
wh-remark-lethal-taken = Lethal Hits is optional, and was used: it does at least as much damage here.
wh-remark-lethal-declined = Lethal Hits is optional, and was not used where rolling to wound does more damage.
wh-remark-unconfirmed-overwatch = Overwatch's 6 was taken as critical, which is unconfirmed for 11th edition.
wh-remark-unconfirmed-reduction = Damage reduction against devastating wounds is unconfirmed for 11th edition, so 10th's rule was used.
wh-chart-title = Chance of at least N { $measure ->
       *[damage] damage
        [lost] wounds lost
        [slain] models slain
    }
wh-chart-axis = { $measure ->
       *[damage] Damage
        [lost] Wounds lost
        [slain] Models slain
    } (N)
wh-chart-alt = Bar chart. { $title }: { $samples }.

## Rolling

wh-rolled = **{ $damage }** damage
wh-casualties = **{ $slain }** of { $models } slain
wh-destroyed = destroyed
wh-survivor = { $left } W left on { $name }
wh-wounded-model = the wounded model
wh-rolled-leader = { $name } is slain
wh-luck = Luck: percentile **{ $rank }** (50 is typical; the mean is { $mean } { $of ->
       *[damage] damage
        [lost] wounds lost
    })
wh-rolled-attacks = Attacks: **{ $count }**
wh-rolled-strength = Strength ({ $dice }): **{ $rolled }**
wh-rolled-hits = Hits ({ $need }): **{ $passes }**, { $criticals } critical
wh-rolled-wounds = Wounds ({ $need }): **{ $passes }**, { $criticals } critical
wh-rolled-rerolls = rerolls: { $dice }
wh-rolled-sustained = Sustained Hits: **+{ $count }**
wh-rolled-lethal = Lethal Hits: **{ $count }** wound with no roll
wh-rolled-devastating = Devastating Wounds: **{ $count }** allow no save
wh-rolled-mortals = Mortal wounds: **{ $count }**
wh-rolled-pooled = Its saves are rolled with the next weapon's.
wh-rolled-saves = Saves ({ $need }): **{ $count }** unsaved
wh-rolled-save-rerolls = { $count } of them rerolled
wh-rolled-ignored = the first failure was ignored
wh-rolled-damage = Damage: **{ $count }**
wh-rolled-pain = Feel No Pain ({ $need }): **{ $count }** get through

## Comparing

wh-compare = ⚖️ Highest: **{ $best }**, with **{ $mean }** { $measure ->
       *[damage] mean damage
        [lost] wounds lost on average
    }
wh-compare-alt = Line chart. { $title }. Means: { $means }.
wh-compare-lost = **{ $lost }** wounds lost
wh-buff-best = ⚖️ Best buff: **{ $buff }**, for **{ $damage }** { $measure ->
       *[damage] mean damage
        [lost] wounds lost on average
    }
wh-buff-base = As it is: **{ $damage }**. With one buff on every weapon:
wh-buff-none = As it is
wh-buff-nothing = No change: { $buffs }
buff-sustained = Sustained Hits 1
buff-lethal = Lethal Hits
buff-devastating = Devastating Wounds
buff-criticals = Criticals on 5+
buff-hit-ones = Reroll hit 1s
buff-hits = Reroll hits
buff-wound-ones = Reroll wound 1s
buff-wounds = Reroll wounds
buff-to-hit = +1 to hit
buff-to-wound = +1 to wound
buff-ap = 1 more AP
buff-strength = +1 Strength
buff-attacks = +1 Attack
buff-damage = +1 Damage
buff-damage-reroll = Reroll damage
buff-attacks-reroll = Reroll attacks
wh-table = 🧮 **The card to memorise**
wh-table-reroll = { $reroll ->
       *[none] **Plain**
        [ones] **Rerolling ones**: × 7/6
        [failures] **Rerolling all**: p × (2 − p)
    }
wh-table-wound = **To wound**: Strength down, Toughness across
wh-table-tips = Sustained Hits 1 adds 1/6 of a hit per attack, or 2/6 with criticals on 5+.

## Saved profiles

wh-saved = 💾 Saved as **{ $name }**
wh-replaced = It replaces { $profile }
wh-deleted = 🗑️ Deleted **{ $name }**
wh-list = 💾 **Your attacks and targets**
wh-none-saved = None yet. Try `/40k save name:my-terminators target:5x T5 2+ 4++ W3`.
wh-generic = **Generic targets**
wh-generic-targets = the generic targets
wh-credit = -# Data of { $date }, and some may be stale. Powered by [40kdc-data]({ $link })
wh-phase-shooting = shooting
wh-phase-melee = melee
wh-button-shooting = Shooting instead
wh-button-melee = Melee instead
wh-profiles-chosen = Profile used: { $names }.
wh-hazardous = Hazardous{ $whose }: { $tests ->
        [one] its test costs
       *[other] { $tests } tests cost
    } { $mean } mortal wounds on average.
wh-one-shot = One Shot, and counted: { $names }.
wh-odd-size = { $name } has { $least }–{ $most } models on its datasheet.
wh-not-its-leader = The data does not let { $leader } lead { $name }.
wh-put-down = That wargear took the place of: { $names }.
wh-words-for-all = { $words } changes the whole unit. For one part alone, write { $example }.
wh-wounds-stat = { $word } sets its Wounds stat. If it is damaged, write `{ $wounds } wounds left`.
wh-as-one-attack = Every unit meets the target as it is now: Blast and rules about its losses ignore the others' damage. `/40k kill` takes them in turn.
wh-for-every-attacker = What { $name } does to the target is counted for every attacker.
wh-both-phases = With shooting and melee together, the target's rules for one phase are left out.
wh-cover-is-the-targets = The cover is counted for the target.
wh-gear-not-counted = Whatever this does, it is not counted: { $names }.
wh-despite-ignores-cover = { $name } is counted even against Ignores Cover. Add `no { $name }` to see it without.
wh-may-be-too-far = Rules that forbid a shot from afar, such as Lone Operative, are not checked.
wh-set-apart = After `;`, { $leader } does not lead { $name }, and neither has the other's rules. Join them with `+`.
wh-said-of-the-target = That was said of the target. If it is the attacker's, put it after the attacker.
wh-saved-choice = ℹ️ Any profile that you did not name was chosen against `medium-infantry`, and stays so. A unit's own name chooses afresh for each target.
wh-counted = ✅ Counted: { $abilities }
wh-not-counted = ➖ Not counted: { $abilities }
wh-no-bearing = Other rules: { $abilities }
wh-known-rules = ✅ Rules that can count: { $abilities }
wh-no-detachment = its detachment (add its name)
wh-source-army = army rule
wh-source-stratagem = stratagem
wh-unchecked = unchecked
wh-once = once a battle
wh-beyond = beyond these odds
wh-needs = if { $situations }
wh-better-option = the better option here
wh-switch-off = Turn off { $name }
wh-switches = Turn a rule or a situation on or off
wh-switches-more = More rules
wh-idle-for = { $name } changes nothing for { $unit }.
wh-idle-detachment = By the data, the rule of { $name } does not bear on this attack.
wh-idle = Nothing that was counted depends on this: { $names }.
wh-engaged-elsewhere = Blast fires, as if it were engaged with another unit. If it is with this one, add `engaged` to the target.
wh-uncounted = { $name } has no count, so { $count } models took it, which may be more than the unit is allowed. Put a count before it.
wh-not-doubled = { $name } has no count, so the unit has { $count }. A model could take another: put the unit's total before the name.
wh-kept-back = { $name }: only { $count } of its { $had } counted, with nothing in the place of the rest.
wh-no-losses-given = That situation takes no models or wounds from { $name }. Say what is left, as in `3 left` or `7 wounds left`.
wh-without-bodyguard = { $name } is counted without a bodyguard.
wh-other-leaders = Only the leaders that you named are with { $name }, and not those in its list.
wh-as-an-ability = “{ $word }” was read as an ability. For the weapon, write { $name }.
wh-not-own = { $name } is the plain datasheet, and not from your army.
wh-reroll-fixed = The one reroll was kept for one kind of roll. Spent on whichever fails first, it does somewhat better.
wh-in-a-shared-army = { $name } is the plain datasheet. For the unit that is shared here, write { $example }.
wh-unarmed = No weapon for this attack is left to, or in the data for: { $names }.
wh-taken = “{ $text }” was taken as { $name }.
wh-lent-by = leader from { $army }
wh-so-many-wounds = { $left ->
        [1] 1 wound
       *[other] { $left } wounds
    }
wh-wounds-left = { $whose ->
        [one] one model of { $name } on { wh-so-many-wounds }
        [named] { $name } on { wh-so-many-wounds }
       *[its] { wh-so-many-wounds } left
    }
wh-better-melee = ⚔️ This is its shooting. **Melee** would do over twice as much.
wh-better-shooting = 🔫 This is its melee. **Shooting** would do over twice as much.
wh-enemy = enemy { $situation }
wh-distance-within = within { $inches }"
wh-distance-at = at { $inches }"
wh-do-not-reach = Out of range, by the datasheet: { $names }.
wh-distance-beyond = beyond { $inches }"
wh-two-distances = Those distances cannot both be true. Give one.
wh-held-back = Blast cannot fire at an engaged unit: { $names }.
wh-too-far-to-charge = No charge reaches { $inches }". Leave the distance out for a fight.
wh-all-out-of-range = By its datasheet, no gun that { $name } could fire reaches { $inches }".
wh-no-ranges = This army was stored without its weapons' ranges, so a distance does not bear on them. Import it again, or add `half range`.
wh-damaged = damaged attackers
wh-in-either-phase = { $words } (on every weapon of every unit)
wh-matrix-unable = With no such attack: { $names }.
wh-matrix-no-losses = That situation takes no models or wounds from any unit.
wh-matrix-with = With, wherever it applies: { $names }.
wh-situation-charged = charged
wh-situation-stationary = stationary
wh-situation-advanced = advanced
wh-situation-fell-back = fell back
wh-situation-disembarked = disembarked
wh-situation-arrived = arrived
wh-situation-engaged = engaged
wh-situation-on-objective = on objective
wh-situation-battle-shocked = battle-shocked
wh-situation-below-half = below half
wh-situation-below-strength = below strength
wh-situation-closest = closest
wh-situation-half-range = half range
wh-situation-overwatch = overwatch
wh-situation-spotted = spotted
wh-left-of = of { $count }
wh-ruled-out = not { $name }
wh-denied = no { $name }
wh-situation-in-cover = in cover
wh-points = { $points } points
wh-sizes = { $least }–{ $most } models
wh-only-against = (only against { $keywords })
wh-words-against = ({ $words } { $needed ->
        [True] against
       *[False] except against
    } { $keywords })
wh-army = 📜 **{ $name }** · { $units } { $units ->
        [one] unit
       *[other] units
    } · { $points } points
wh-army-unnamed = My army
wh-army-replaced = This replaced your army of that name{ $shared ->
        [True] , and is shared wherever that was.
       *[False] .
    }
wh-army-kept-both = ℹ️ You already have **{ $name }**, so this has a name of its own, and is private. `/40k army rename` changes it.
wh-button-replace = Replace { $name } with it
wh-army-renamed = 📜 **{ $old }** is now **{ $name }**
wh-army-is-shared = 👥 shared here
wh-army-next = Its units now come first by name. `/40k army attach` joins a leader, and `/40k matrix` sets them against anything.
wh-armies = 📜 **Your armies**
wh-armies-shared = **Shared in this channel**
wh-army-listed = **{ $name }** · { $units } units
wh-army-shared = 📜 { $by } has shared **{ $name }** here
wh-army-shared-next = Choose it as `against` in `/40k matrix`, or see it with `/40k army show`.
wh-army-unshared = 📜 **{ $name }** is no longer shared here
wh-form-army = Import an army list
wh-form-list = The list
wh-form-list-hint = Paste it here, or attach it below
wh-form-name = Name
wh-note-unit = ❓ **{ $unit }** is not in the data, and was left out.{ $near ->
        [none] {""}
       *[other] {" "}Near: { $near }
    }
wh-note-above = ❓ **{ $unit }** was taken for a title, and left out. If it is a unit, give it its points.
wh-note-gear = ❓ { $unit }: “{ $text }” is not known, and is not counted.{ $near ->
        [none] {""}
       *[other] {" "}Near: { $near }
    }
wh-note-taken = ℹ️ “{ $text }” was taken as { $near }.
wh-note-size = ⚠️ { $unit } was read as { $text } models, but its datasheet has { $near }.
wh-note-default = ℹ️ { $unit }: models with no weapon listed have their default ones.
wh-note-priced = ℹ️ { $unit } has no size in the list, and was taken as { $text } models by its points.
wh-note-points = ⚠️ { $text } of its { $near } units cost other points than their datasheets, so it may be of another edition. Its sizes and wargear are kept, but stats and rules are 11th edition's. A `.rosz` roster brings its own.
wh-matrix = ⚖️ **{ $army }** into **{ $against }** · { $measure }
wh-matrix-cell = { $wounds } wounds, { $slain } slain, { $wipe } to destroy
wh-matrix-more = { $count } more are in the picture.
wh-matrix-approximate = Some cells are approximate.
wh-matrix-abilities = Rules that wait for a situation are off until `situation` names it. A cell shows what it counted. Each weapon has the profile that does most harm.
wh-matrix-open = Open a cell
wh-matrix-open-more = More cells
wh-matrix-alt = Heat map of attackers down and targets across: { $title }. The CSV has every figure.
wh-matrix-columns = Attacker,Its points,Target,Its points,Phase,Models slain,Chance to destroy,Share of wounds lost,Points removed per 100,Wounds lost,Hazardous
wh-button-reverse = { $back ->
        [True] Turn it back
       *[False] What threatens me?
    }

## Refusals

wh-example = { $side ->
       *[attack] An attack that works: `10x A2 BS3+ S4 AP-1 Dam1 [Lethal Hits]`
        [target] A target that works: `5x T4 3+ W2 [cover]`
    }
wh-examples = These work: `10x A2 BS3+ S4 AP-1 Dam1 [Lethal Hits]` against `5x T4 3+ W2 [cover]`
wh-bad-die = “{ $word }” is not a die in this game. Write `D3`, `D6`, `2D6` or `D6+1`.
wh-ambiguous-ap = The weapon already has AP-{ $ap }, so “-{ $amount } AP” could go either way. Write `+{ $amount } AP` to improve it, or `worse AP`{ $may_set ->
        [1] , or `AP-{ $amount }` to replace it
       *[0] {""}
    }.
wh-button-ap = { $meaning ->
       *[better] Better
        [worse] Worse
        [set] Replace
    }: AP{ $ap }
wh-mortals-apart = Mortal wounds are a weapon of their own, after a `;`, as in `D3 mortal wounds`. On criticals, write `1 mortal on crit wounds`.
wh-nothing-to-buff = No buff changes mortal wounds. Give a weapon, or a second attack to compare.
wh-varying-stat = “{ $word }” is a stat that varies. Give the number that applies.
wh-bad-name = “{ $name }” cannot be a name, since it reads as part of a profile or is too long. Try one like `my-terminators`.
wh-cannot-lead = { $leader } cannot lead { $name }: a leader is a character, and its bodyguard leads nobody.
wh-cannot-target = None of the weapons that { $name } has for this phase may target that.
wh-not-in-that-army = “{ $name }” is not a unit of the army in brackets, or not one that you can see.
wh-not-the-armys = Your army's { $name } is smaller, so this has the datasheet's wargear and no leader of the list's.
wh-one-option = { $rule } gives only one of { $names } at a time. Name one, or neither for the better.
wh-wounds-off = For “{ $word }”, say how many it has: `7 wounds left`.
wh-army-changed = “{ $name }” has changed since that was posted. Ask again, for the army as it is now.
wh-army-exists = You already have an army called “{ $name }”.
wh-army-gone = “{ $name }” has been deleted or renamed since that was posted.
wh-army-not-shared = “{ $name }” is no longer shared here, or has been renamed.
wh-army-outdated = An army has changed since that was posted. Ask again, for the armies as they are now.
wh-bad-army-name = “{ $name }” cannot be an army's name: it needs a letter or a mark, and no `;`.
wh-datasheet-gone = A unit in that answer is no longer in the data.
wh-none-shared = You have shared no army here.
wh-which-shared = Give the `name` of one that you have shared here: { $names }
wh-list-too-long = A list has at most { $units } units, of { $lines } lines each.
wh-matrix-empty = None of those units can attack that in this phase.
wh-matrix-too-big = A matrix takes at most { $limit } different units a side.
wh-near-unit = There is no unit or saved name called “{ $name }”. Did you mean one of these?
wh-no-armies = You have no army yet. `/40k army import` reads a list.
wh-no-points = That target has no points. Choose another measure, or a named unit.
wh-no-such-army = You have no army called “{ $name }”. `/40k army list` shows them.
wh-no-such-unit = There is no unit called “{ $name }”. The data has 11th edition's English names, and no Legends.
wh-no-units = None of that list's units is in the data, which has 11th edition's English names and no Legends. Nothing was imported.
wh-no-weapons = { $name } has no { $phase ->
        [melee] melee weapons
       *[shooting] guns
    } in the data.
wh-not-a-list = That is not an army list that I can read. Each unit needs its points, as in `Chaos Rhino (85 points)`. Nothing was imported.
wh-other-game = That roster is for { $name }. I read Warhammer 40,000's 10th and 11th editions. Nothing was imported.
wh-too-many-armies = You have { $limit } armies, which is the limit. Free one with `/40k army delete`.
wh-too-many-models = A unit has at most { $limit } models.
wh-too-much-gear = That unit can carry only { $most } of “{ $name }”.
wh-unlabelled = What is “{ $word }” for? Give it a label, as in { $role ->
        [attacks] `-1 to hit`, `AP-1`, `BS3+` or `took 4 wounds`.
       *[defends] `SV3+`, `4++`, `FNP 5+` or `4 wounds left`.
    }
wh-aircraft = An Aircraft may be unable to charge, or to be charged by a unit that cannot Fly. The melee is counted anyway.
wh-shot-in-a-fight = Only a Monster or a Vehicle may be shot from outside its fight. The shots are counted anyway.
wh-stray-count = I cannot tell what “{ $word }” counts. Put the number of models before the unit's name, as in `10 Hellblasters`.
wh-several-units = “{ $word }” would be several units. Write each attacker out, as in `{ $name }; { $name }`. A target is one unit.
wh-which-reroll = “{ $word }” could mean several things. Write `reroll hit 1s`, `reroll wound 1s`, or `reroll damage`, which rerolls anything below the mean.
wh-which-squad = “{ $name }” is not one unit of that army. Choose one such as: { $names }
wh-which-unit = “{ $name }” could be several things. Which one?
wh-which-units = I am not sure of “{ $name }”. Which did you mean?
wh-which-situation = “{ $word }” could be several things: { $names }. Write it in full.
wh-whose-losses = Write “{ $word }” after the name of the unit that is hurt: for the target, in its own option.
wh-no-such-situation = “{ $word }” is not a situation, or a rule or detachment of these units. These work: `charged`, `stationary, half range`, `target in cover`.
wh-no-wounds-left = With no wounds left, { $name } is already destroyed.
wh-whose-death = Who is “{ $word }”? Give a number, as in `2 dead`, or a leader's own name.
wh-needs-a-bearer = { $name } is for a character. Add one with `+`.
wh-name-the-leader = Which leader? Give a name after `+`.
wh-not-with-it = { $name } has no “{ $word }” to leave out.
wh-give-its-size = That is more than it started with. Put the count first: `{ $count } { $name }`.
wh-too-many-left = { $name } has only { $most } wounds to begin with.
wh-whose-wounds = Is that the whole unit's wounds, or one model's? Give the models that are left, and then `one on { $left } wounds`.
wh-one-wounded = Only one model of { $name } can be wounded at a time.
wh-conflict =
    “{ $first }” and “{ $second }” give the same stat two values. { $side ->
       *[attack] Put `;` between weapons. Label dice, as in `A D6`, and criticals, as in `crit 5+`.
        [target] An invulnerable save is `4++`, and Feel No Pain `5+++`. Put `;` between kinds of model.
    }
    { wh-example }
wh-eleventh-only = { $word } is an 11th edition ability. Add `edition:11`, or use plain `Blast`.
wh-missing-stat =
    The { $side } is missing its { $stat ->
       *[attacks] Attacks, such as `A2` or `A D6`
        [skill] skill (BS or WS), such as `BS3+`, or `Torrent`
        [strength] Strength, such as `S4`
        [ap] AP, such as `AP-1` or `AP0`
        [damage] Damage, such as `Dam2` or `Dam D6`
        [wounds] Wounds, such as `W2`, which it needs on every model here
        [toughness] Toughness, such as `T4`
        [save] Save (Sv), such as `3+`, or `7+` for none
    }.
    { wh-example }
wh-needs-value =
    “{ $word }” needs its value after it.
    { wh-examples }
wh-not-saved = You have nothing saved as “{ $name }”. `/40k list` shows what you have.
wh-nothing-to-save = Give an `attack` or a `target` to save, as in `/40k save name:my-terminators target:5x T5 2+ 4++ W3`.
wh-out-of-range =
    “{ $word }” is out of range: it must be from { $low } to { $high }.
    { wh-examples }
wh-short-row = That row is a column short. It needs A, skill, S, AP and Damage, as in `24" 2 3+ 4 -1 1`.
wh-stray-value =
    I cannot tell which stat “{ $word }” is. Give it a label, such as `S4` or `W2`.
    { wh-examples }
wh-too-long = That is too long: the limit is { $limit } characters.
wh-too-many-attacks = That is up to { $attacks } attacks, and the limit is { $limit }. Split it in two.
wh-too-many-attack-dice = Attacks that are rerolled or reduced can have { $limit } dice at most. Count like weapons, as in `10x A D6`.
wh-too-many-kinds = The limit is { $limit } kinds of model in a unit.
wh-too-intricate = That is too much to work out exactly against this unit. Try fewer attacks, fewer kinds of model, or no Precision.
wh-too-many-profiles = The limit is { $limit } weapon profiles. Count like weapons together, as in `10x A2 3+ S4 AP0 Dam1`.
wh-too-many-saved = You have { $limit } of those saved, which is the limit. Free one with `/40k delete`.
wh-long-situation = A situation can have { $limit } pieces at most, between its commas.
wh-too-many-words = One profile can have { $limit } words at most. Put `;` between weapons.
wh-too-many-wounds = The limit is { $limit } wounds in the target, all models together.
wh-unknown-name =
    You have no saved { $side } called “{ $name }”, and it has no stats. { $nearest ->
        [none] `/40k list` shows the names, and units go by their English ones.
       *[other] Did you mean “{ $nearest }”?
    }
    { wh-example }
wh-unknown-word =
    I do not know “{ $word }”. { $nearest ->
        [none] {""}
       *[other] The nearest word I know is “{ $nearest }”.
    }
    { wh-examples }
    After a unit's name, give a rule that the data lacks by its effect, such as `6++` or `+1 hit`, and put commas between things.
wh-wrong-side =
    “{ $word }” belongs in the { $side }.
    { wh-example }

## Around an attack

wh-charge = 🏃 A charge of { $need }, with no bonus to the roll: **{ $once }**, or **{ $twice }** with a reroll
wh-charge-and-destroy = to charge and destroy: **{ $once }**, or **{ $twice }**
wh-charge-each = (each unit rolls its own)
wh-too-many-charges = `charge` takes { $limit } units at most.
wh-charge-is-melee = A charge is followed by melee. Leave out the charge, or the shooting.
wh-charge-denied = An attacker is engaged already, or is said not to charge. Leave out `charge`, or that unit.
wh-charge-has-an-option = For “{ $word }”, give the roll that it needs in the `charge` option of `/40k odds`, as in `charge:9`.
wh-rolled-hazardous = ☢️ Hazardous ({ $need }): **{ $count }** mortal { $count ->
        [one] wound
       *[other] wounds
    } on the attacker
wh-battle-shock = 😱 On 2D6, the target fails a battle-shock test ({ $need }+) **{ $chance }** of the time.
wh-battle-shock-synapse = In Synapse range, on 3D6: **{ $chance }**.
wh-after-advancing = After advancing, only Assault weapons fire and nobody charges, unless a rule allows it. Every attack is counted here.
wh-after-falling-back = After falling back, a unit neither shoots nor charges, unless a rule allows it. Every attack is counted here.
wh-cannot-fire = { $name } has no gun for that. An unseen target takes Indirect Fire, an engaged unit fires only pistols, and Blast cannot target one.
wh-stratagem-for-all = { $name } is unchecked, and is counted for every unit, though one use covers only one.
wh-kill-overwatch = Only one unit can fire Overwatch. `/40k matrix` with that situation ranks them.
wh-stratagems = Stratagems, by wounds for each CP. They are unchecked:
wh-button-fight-back = Fight back
wh-traded = ⚔️ With the fight back: **{ $won }** points removed for **{ $lost }** lost
wh-fought-back = ⚔️ With the fight back
wh-toll = { $name }: **{ $wounds }** wounds lost · **{ $slain }** slain · **{ $wipe }** destroyed
wh-strikes-back-with = ↩️ It strikes back with { $weapons }
wh-fight-back-note = The attacker strikes first; against Fights First, swap the sides. Those who are left strike back with their own rules and situations, but none of the typed changes. Rules about losses, such as Damaged, count as they come on. Hazardous is left out.
wh-compare-points = { $points } pts
wh-compare-per-points = { $mean } for each 100 pts
wh-compare-each = 🎯 { $measure ->
        [lost] Mean wounds lost (and the chance to destroy)
       *[other] Mean damage
    }
wh-briefing = 📋 Your hardest hit, as a share of its wounds: { $answers }
wh-briefing-none = ❌ No one unit takes a third of: { $names }
wh-matrix-hazardous = ☢️ and \* risk Hazardous.

## The plan to destroy

wh-kill = 🎯 **{ $points }** points destroy { $target }: **{ $chance }** ({ $goal }% asked) · { $spent } spent on average
wh-kill-short = ❌ No plan reaches { $goal }% against { $target }. All { $points } points give **{ $chance }**
wh-kill-cheaper = ⬇️ **{ $points }** points, { $chance }: { $units }.
wh-kill-safer = ⬆️ **{ $points }** points, { $chance }: { $units }.
wh-kill-assumed = { $army }. Each figure is the chance so far.
wh-kill-both-phases = All shoot in this order, and then fight.
wh-kill-for-granted = { $what ->
        [range] Range is assumed.
        [charges] Charges are assumed.
       *[both] Range and charges are assumed.
    }
wh-kill-told = As told: { $unit }.
wh-kill-one-unit = A plan is for one unit, since attacks do not spill into another. Join a leader to its squad with `+`.
wh-which-of-the-army = Which “{ $word }”? Your army has { $names }. Put `all` before it for every one.
wh-what-of-it = “{ $word }” does not say how { $name } stands. After a unit's name, these work: `dead`, `busy`, `2 left`, `5 wounds left`, `stationary`, `no charge`.
wh-kill-other-profile = Unless `situation` names one, it is the one that does most harm by itself.
wh-kill-into-a-fight = The target is engaged, and is no Monster or Vehicle, so only units in that fight shoot it.
wh-kill-missed = ➖ Off at first: { $names }. Open an attack to see why.
wh-kill-in-part = { $name } (in part)
wh-kill-defended-throughout = What was said of the target holds against every attack, though a stratagem may cover only one.
wh-kill-only = Only { $names }.
wh-own-cover = Whose cover is “{ $word }”? An attacker's changes nothing. For the target's, write `target in cover`.
wh-number-or-count = In “{ $word }”, the number may be the unit's or a count of models. Write `#2 dead` for the unit, or `#1 2 dead` for its models.
wh-kill-others-found = (The best found.)
wh-kill-best-found = This is the best plan found; the search stopped short.
wh-kill-exact = Its chance is exact.
wh-kill-hazardous = ☢️ is Hazardous, whose losses are left out.
wh-kill-approximate = Some attacks were too intricate, so the chances are approximate.
wh-kill-dropped = Without { $names }.
wh-kill-drop-menu = Drop a unit that is dead, busy or out of range
wh-kill-drop = Drop { $name }
wh-kill-restore = Bring back { $name }
wh-kill-open = Open one attack, with its rules
wh-kill-chart = Chance to destroy
wh-kill-axis = Points committed
wh-kill-series = Best plan found
wh-kill-nobody = That would leave no unit to plan with.
wh-kill-no-points = Your list gives no points for { $name }, so plans cannot be priced. Import it with its points.
