// The chance of each result of a command, from every way that its dice can fall, the likeliest first.
// Where those are too many, a pool is walked by cases. Every case is then rolled in several ways,
// and the walk starts again with finer cases if any two of them disagree.
"use strict";
const { Belief } = require("./pools.js");

const SLICE_MS = 4, MOST_DELAY = 4, RAREST = 1e-15, MOST_RESULTS = 5000, MOST_WAITING = 20000;
const FEW_SEQUENCES = 500, PILOTS = 6, WITNESSES = 3, LAST_CHECKS = 400, POOLS_TOLD_APART = 4;
const LONGEST_SURE_RUN = 50;
const DICE_LIST = /[[(（]\s*\d+(?:\s*[,+ ]\s*\d+)+\s*[\])）]|\[\d*\]|\d+(?:, ?\d+)+/g;

class Stop extends Error {}

function seeded(state = 1) {
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

// A heap of branches, the likeliest on top.
function push(heap, item) {
  let at = heap.push(item) - 1;
  for (let up; at && heap[(up = (at - 1) >> 1)].chance < item.chance; at = up) heap[at] = heap[up];
  heap[at] = item;
}

function pop(heap) {
  const top = heap[0], last = heap.pop();
  let at = 0;
  for (let down; (down = 2 * at + 1) < heap.length; at = down) {
    if (heap[down + 1]?.chance > heap[down].chance) down++;
    if (heap[down].chance <= last.chance) break;
    heap[at] = heap[down];
  }
  if (heap.length) heap[at] = last;
  return top;
}

class Walker {
  // `evaluate(die, onPool)` rolls the command, and tells of each pool before its dice are thrown.
  constructor(evaluate, precision) {
    Object.assign(this, { evaluate, precision, random: seeded(), runs: new Map(), dice: new Map() });
  }

  // Rolls it a few times. Dice that are always thrown singly and in a row may be a pool too.
  pilot() {
    const shapes = Array.from({ length: PILOTS }, () => {
      const shape = [];
      let pooled = 0;
      const die = (sides) => {
        shape.push(pooled-- > 0 ? -sides : sides);
        return 1 + Math.floor(this.random() * sides);
      };
      this.evaluate(die, (count) => (pooled = count > 1 ? count : 0));
      return shape;
    });
    const isAlways = (at, sides) => sides > 0 && shapes.every((shape) => shape[at] === sides);
    for (let at = 0, end; shapes.every((shape) => at < shape.length && shape[at] === shapes[0][at]); at = end) {
      for (end = at + 1; isAlways(end, shapes[0][at]); ) end++;
      if (end - at > 2) this.runs.set(at, end - at);
    }
    const ways = shapes.map((shape) => shape.reduce((all, sides) => all * Math.abs(sides), 1));
    return ways.sort((a, b) => a - b)[PILOTS >> 1];
  }

  // Rolls it, asking `draw` for the faces of each pool or single die.
  roll(draw) {
    let faces = [], thrown = 0, pools = 0, pooled = 0;
    const die = (sides) => {
      if (!faces.length) {
        let count = this.beliefs ? pooled || this.runs.get(thrown) || 1 : 1, belief = null;
        if (count > 1) {
          const key = `${Math.min(pools++, POOLS_TOLD_APART)} ${sides}`;
          if (!this.beliefs.has(key)) this.beliefs.set(key, new Belief(sides));
          belief = this.beliefs.get(key);
          if (belief.isOrdered) [count, belief] = [1, null];
        }
        faces = [...draw(count, sides, belief)];
      }
      pooled = 0;
      thrown++;
      return faces.shift();
    };
    const { outcome, flags } = this.evaluate(die, (count) => (pooled = count > 1 ? count : 0));
    const last = outcome.replace(DICE_LIST, "").replace(/^[\s+,:：]+/, "").replace(/\s+/g, " ");
    const text = this.onlyVerdicts ? "" : last.trim().slice(0, 100);
    return { text, flags, key: [...flags, text].join("\0") };
  }

  // The result of these very dice, or null if the command asks for others.
  replay(path, rolls) {
    let at = 0;
    try {
      const { key } = this.roll((count, sides) => {
        if (rolls[at]?.length !== count || path[at].sides !== sides) throw new Stop();
        return rolls[at++];
      });
      return at === rolls.length ? key : null;
    } catch (error) {
      if (error instanceof Stop) return null;
      throw error;
    }
  }

  singleDie(sides) {
    const faces = () => Array.from({ length: sides }, (_, n) => ({ chance: 1 / sides, member: () => [n + 1] }));
    if (!this.dice.has(sides)) this.dice.set(sides, faces());
    return this.dice.get(sides);
  }

  members(path, n) {
    return path.map((step) => step.cases[step.at].member(n, this.random));
  }

  // Rolls a leaf another way. If that disagrees, it finds the pool at fault and makes that finer.
  *agrees({ path, key }, n) {
    const rolls = this.members(path, 0), others = this.members(path, n);
    if (this.replay(path, others) === key) return true;
    for (const [place, { belief }] of path.entries()) {
      if (!belief) continue;
      const faces = (rolls[place] = [...rolls[place]]), goal = [...others[place]].sort((a, b) => a - b);
      for (let die = faces.length - 1; belief.goesByFaces && die >= 0; die--) {
        while (faces[die] < goal[die]) {
          faces[die]++;
          yield;
          if (this.replay(path, rolls) !== key) return belief.splitAt(faces[die]), false;
        }
      }
      rolls[place] = others[place];
      if (this.replay(path, rolls) !== key) return belief.giveUp(), false;
    }
    throw new Error("The same dice gave two results");
  }

  // One walk, as far as `isLate` allows. Null if a belief has had to change.
  *attempt(isLate) {
    const waiting = [{ path: [], chance: 1 }], results = new Map(), leaves = [];
    let explored = 0, hasDropped = false;
    let spare = LAST_CHECKS; // cases past the precision, since they may well be the last
    while (waiting.length && !isLate(explored, Boolean(results.size))) {
      if (waiting.length > MOST_WAITING || results.size > MOST_RESULTS) break;
      if (explored >= 1 - this.precision && !(leaves.length && spare-- > 0)) break;
      const branch = pop(waiting), path = [...branch.path], later = [];
      let at = 0, chance = branch.chance, result, needed, endless;
      const offer = (place) => {
        const step = path[place], next = step.cases[step.at + 1];
        const own = (chance / step.cases[step.at].chance) * (next?.chance ?? 0);
        if (next) later.push({ path: [...path.slice(0, place), { ...step, at: step.at + 1 }], chance: own });
      };
      if (path.length) offer(path.length - 1);
      try {
        result = this.roll((count, sides, belief) => {
          if (at === path.length) {
            const cases = belief ? belief.known.get(count) : this.singleDie(sides);
            if (!cases) needed = { belief, count };
            // Where all faces are thought alike and a 1 rolls again, the chance never falls.
            if (cases?.length === 1 && belief?.goesByFaces && at > LONGEST_SURE_RUN) endless = belief;
            if (endless || !cases || (chance *= cases[0].chance) < RAREST) throw new Stop();
            path.push({ cases, at: 0, sides, belief });
            offer(at);
          }
          const step = path[at++];
          return step.cases[step.at].member(0);
        });
      } catch (error) {
        if (!(error instanceof Stop)) throw error;
      }
      yield;
      if (endless) return endless.splitAt(2), null;
      if (needed) {
        if (!(yield* needed.belief.prepare(needed.count, this.random))) return needed.belief.giveUp(), null;
        push(waiting, branch);
        continue;
      }
      for (const each of later) push(waiting, each);
      hasDropped ||= !result;
      if (!result) continue;
      if (path.some((step) => step.belief)) {
        const leaf = { path, key: result.key, upTo: explored + chance };
        for (let n = 1; n < WITNESSES; n++) if (!(yield* this.agrees(leaf, n))) return null;
        leaves.push(leaf);
      }
      if (!results.has(result.key)) results.set(result.key, { text: result.text, flags: result.flags, chance: 0 });
      results.get(result.key).chance += chance;
      explored += chance;
    }
    // A few cases are little evidence, so they are tried again, in proportion to their chances.
    for (let n = leaves.length * WITNESSES; leaves.length && n < LAST_CHECKS + leaves.length; n++) {
      const place = this.random() * leaves.at(-1).upTo;
      if (!(yield* this.agrees(leaves.find((leaf) => leaf.upTo >= place), WITNESSES + n))) return null;
      yield;
    }
    const isWhole = !waiting.length && (!hasDropped || explored > 1 - 1e-9);
    const unexplored = isWhole ? 0 : Math.max(1 - explored, 1e-12);
    return { results: [...results.values()], unexplored, by_cases: leaves.length > 0 };
  }

  *until(deadline, spent) {
    for (;;) {
      let start = spent();
      // The rate falls as it goes, so a walk that is far behind will never catch up.
      const isLate = (explored, hasBegun) => {
        if (!hasBegun) start = Math.min(spent(), deadline); // its cases are still being sorted
        const taken = spent() - start, allowed = deadline - start;
        return taken >= allowed || (taken > allowed / 6 && (explored * allowed) / taken < 0.3);
      };
      const found = yield* this.attempt(isLate);
      if (found) return found;
    }
  }

  *walk(budget, spent, byCases) {
    const ways = this.pilot();
    if (byCases ?? ways > FEW_SEQUENCES) this.beliefs = new Map();
    const found = yield* this.until(0.75 * budget, spent);
    if (found.unexplored < Math.max(0.01, this.precision) || !found.results.some((each) => each.flags.length)) return found;
    // Its text tells too many rolls apart, but its verdicts may not.
    Object.assign(this, { onlyVerdicts: true, beliefs: new Map() });
    const verdicts = yield* this.until(budget, spent);
    return verdicts.unexplored < found.unexplored ? verdicts : found;
  }
}

function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

// Walks in slices, between which rolls get their turn. `limited` stops a slice that runs away.
// A busy machine makes the answer later, up to a point, and not worse.
async function walk(evaluate, limited, { seconds, precision, by_cases: byCases }) {
  let spent = 0, began, used, step;
  const steps = new Walker(evaluate, precision).walk(1000 * seconds, () => spent, byCases);
  do {
    await new Promise(setImmediate);
    [began, used] = [performance.now(), processorTime()];
    limited(() => {
      do step = steps.next();
      while (!step.done && performance.now() - began < SLICE_MS);
    });
    const elapsed = performance.now() - began;
    spent += Math.max(Math.min(processorTime() - used, elapsed), elapsed / MOST_DELAY);
  } while (!step.done);
  return step.value;
}

module.exports = { walk };
