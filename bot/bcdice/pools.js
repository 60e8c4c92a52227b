// Ways to sort a pool's rolls into cases that a system may treat alike. A case has its chance, and
// `member(n, random)` gives rolls that belong to it: the two most lopsided, and then any.
"use strict";

const MOST_COMBINATIONS = 100000, FEW_COMBINATIONS = 3100, MOST_CASES = 3100, FEW_CASES = 500;

const sum = (faces) => faces.reduce((a, b) => a + b, 0);
const countOf = (faces, face) => faces.filter((each) => each === face).length;
const ends = (faces, sides) => `${countOf(faces, 1)} ${countOf(faces, sides)}`;

// From the coarsest. Each is given a roll in ascending order; `most` goes by classes of faces.
const READINGS = [
  { of: sum, within: FEW_COMBINATIONS },
  { most: FEW_CASES },
  { of: sum },
  { of: (faces, sides) => `${sum(faces)} ${ends(faces, sides)}` },
  { of: (faces) => `${faces.at(-1)} ${countOf(faces, faces.at(-1))} ${countOf(faces, 1)}` },
  { of: (faces) => `${faces[0]} ${countOf(faces, faces[0])}` },
  { of: (faces, sides) => `${faces.slice(-2)} ${ends(faces, sides)}` },
  { of: (faces) => `${faces.slice(-3)} ${countOf(faces, 1)}` },
  { most: MOST_CASES },
];

function combinations(count, kinds) {
  let ways = 1;
  for (let n = 1; n < kinds; n++) ways = (ways * (count + n)) / n;
  return ways;
}

// Each way to share the dice among kinds with those chances, and its chance.
function* sharings(count, shares) {
  const counts = shares.map((_, kind) => (kind ? 0 : count));
  for (;;) {
    let chance = 1, placed = 0;
    counts.forEach((many, kind) => {
      for (let n = 1; n <= many; n++) chance *= (shares[kind] * ++placed) / n;
    });
    yield [[...counts], chance];
    const first = counts.findIndex(Boolean), moved = counts[first];
    if (first === counts.length - 1) return;
    counts[first] = 0;
    counts[first + 1]++;
    counts[0] = moved - 1;
  }
}

function shuffled(faces, random) {
  const result = [...faces];
  for (let n = result.length - 1; n > 0; n--) {
    const other = Math.floor(random() * (n + 1));
    [result[n], result[other]] = [result[other], result[n]];
  }
  return result;
}

function byClasses(count, sides, starts) {
  const widths = starts.map((start, n) => (starts[n + 1] ?? sides + 1) - start);
  return [...sharings(count, widths.map((width) => width / sides))].map(([counts, chance]) => {
    const roll = (place) => counts.flatMap((many, kind) =>
      Array.from({ length: many }, (_, die) => starts[kind] + place(widths[kind], die)));
    const member = (n, random) =>
      n === 0 ? roll(() => 0)
      : n === 1 ? roll((width, die) => width - 1 - (die % width)).reverse()
      : shuffled(roll((width) => Math.floor(random() * width)), random);
    return { chance, member };
  });
}

function* byReading(count, sides, reading, random) {
  const cases = new Map();
  let seen = 0;
  for (const [counts, chance] of sharings(count, Array(sides).fill(1 / sides))) {
    const faces = [];
    counts.forEach((many, face) => { while (many--) faces.push(face + 1); });
    const key = reading(faces, sides);
    if (!cases.has(key)) cases.set(key, { chance: 0, first: faces, some: [] });
    const own = cases.get(key);
    own.chance += chance;
    own.last = faces;
    for (let n = 0; n < 6; n++) if (random() * own.chance < chance) own.some[n] = faces;
    if (++seen % 200 === 0) yield; // rolls get their turn
  }
  return [...cases.values()].map(({ chance, first, last, some }) => ({
    chance,
    member: (n, random) =>
      n === 0 ? first : n === 1 ? [...last].reverse() : shuffled(some[n % some.length], random),
  }));
}

// What is believed of one of a command's pools. Each disagreement makes it finer.
class Belief {
  constructor(sides) {
    Object.assign(this, { sides, level: 0, starts: [1], known: new Map() });
  }

  get goesByFaces() {
    return Boolean(READINGS[this.level]?.most);
  }

  get isOrdered() {
    return this.level >= READINGS.length;
  }

  giveUp() {
    this.level++;
    this.known.clear();
  }

  splitAt(face) {
    this.starts = [...this.starts, face].sort((a, b) => a - b);
    this.known.clear();
  }

  // Sorts the rolls of so many dice. False if there are too many cases at this level.
  *prepare(count, random) {
    const { of, most, within } = READINGS[this.level], kinds = of ? this.sides : this.starts.length;
    if (combinations(count, kinds) > (most ?? within ?? MOST_COMBINATIONS)) return false;
    const cases = of
      ? yield* byReading(count, this.sides, of, random)
      : byClasses(count, this.sides, this.starts);
    this.known.set(count, cases.sort((a, b) => b.chance - a.chance));
    return true;
  }
}

module.exports = { Belief };
