// Answers Zorome's questions with the bcdice package whose folder is the first argument.
// A frame is a 64-bit number, a 32-bit length and that much JSON. Frame 0 says that we are ready.
"use strict";
const { createHash } = require("crypto");
const vm = require("vm");
const { plain } = require("./results.js");
const walker = require("./walk.js");

const MOST_DICE = 200, MOST_SIDES = 10000; // past these, BCDice gives 0 and no error
const MOST_TEXT = 20000, MOST_MEGABYTES = 78;
const PROBES = [..."abcdefgh"]; // seeds
const MOST_REMEMBERED = 2000, readParts = new Map();

const started = performance.now();
const loader = new (require(process.argv[2]).DynamicLoader)();
// Loading takes some ten times as long as the slowest honest command, on any machine.
const LIMIT_MS = Math.round(Math.min(Math.max(performance.now() - started, 300), 1500));

class Refused extends Error {
  constructor(code, values = {}) {
    super(code);
    this.answer = { refused: code, values };
  }
}

const context = vm.createContext({}), script = new vm.Script("job()");
function limited(job) {
  context.job = job;
  try {
    return script.runInContext(context, { timeout: LIMIT_MS });
  } catch (error) {
    throw error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new Refused("bcdice-runaway") : error;
  }
}

function evaluate(System, command, die, prepare, onPool) {
  const game = new System(command), dice = game.randomizer;
  const { $roll_barabara: many, $roll_once: one } = dice;
  prepare?.(game);
  dice.$random = die;
  dice.$roll_barabara = (count, sides) => {
    if (count > MOST_DICE) throw new Refused("bcdice-too-many", { limit: MOST_DICE });
    onPool?.(count);
    return many.call(dice, count, sides);
  };
  dice.$roll_once = (sides) => {
    if (sides < 1 || sides > MOST_SIDES) throw new Refused("dice-bad-sides", { limit: MOST_SIDES });
    return one.call(dice, sides);
  };
  try {
    const result = game.internal.$eval();
    return result["$nil?"]() ? null : result;
  } catch (error) {
    if (error.$$class?.$$name === "TooManyRandsError") throw new Refused("bcdice-runaway");
    throw error;
  }
}

// The fixed faces first, and then fair ones from the seed.
function diceFrom(fixed, seed) {
  let block, place = 32, blocks = 0;
  const die = (sides) => {
    if (die.used < fixed.length) {
      const face = fixed[die.used++];
      if (face >= 1 && face <= sides) return face;
      throw new Refused("fixed-die-misfit", { face, low: 1, high: sides });
    }
    for (;;) {
      if (place === 32) [block, place] = [createHash("sha256").update(seed + blocks++).digest(), 0];
      const word = block.readUInt32BE(place);
      place += 4;
      if (word < 2 ** 32 - (2 ** 32 % sides)) return (word % sides) + 1;
    }
  };
  die.used = 0;
  return die;
}

// How far into its command the system's own patterns match. Zero if it reads it some other way.
function reach(System, command) {
  const { exec } = RegExp.prototype;
  let unread = Infinity;
  function watched(game) {
    const inner = game.internal, specific = inner.$eval_game_system_specific_command;
    inner.$eval_game_system_specific_command = (given) => {
      RegExp.prototype.exec = function (text) {
        const match = exec.call(this, text);
        if (match && String(text).toUpperCase() === String(given).toUpperCase()) {
          unread = Math.min(unread, given.length - match.index - match[0].length);
        }
        return match;
      };
      return specific.call(inner, given);
    };
  }
  try {
    limited(() => evaluate(System, command, diceFrom([], PROBES[0]), watched));
  } finally {
    RegExp.prototype.exec = exec;
  }
  return Math.max(command.length - unread, 0);
}

// Many systems drop the end of a command in silence. It counts as dropped if no pattern reached it
// and junk in its place changes none of several rolls; or if it is a modifier, and no other does.
function readPart(System, command) {
  if (/\s/.test(command)) return command;
  const answer = (text, seed) => {
    try {
      const result = limited(() => evaluate(System, text, diceFrom([], seed)));
      return result && String(result.text).toUpperCase().replaceAll(text.toUpperCase(), "");
    } catch {
      return null;
    }
  };
  const isLike = (other) => PROBES.every((seed) => {
    const own = answer(command, seed);
    return own !== null && own === answer(other, seed);
  });
  const read = command.slice(0, reach(System, command)), rest = command.slice(read.length);
  const isSameWord = /\D$/.test(read) && /^[a-z]+$/i.test(rest);
  if (read && rest && !isSameWord && isLike(`${read}~`)) return read;
  const start = command.replace(/[-+]\d+$/, "");
  const isIdle = start && start !== command && ["+97", "-97", ""].every((end) => isLike(start + end));
  return isIdle ? start : command;
}

// The first of the commands that the system reads whole.
function roll(System, { system, commands, fixed, seed }) {
  let cut = null;
  for (const [chosen, command] of commands.entries()) {
    const key = `${system} ${command}`;
    if (!readParts.has(key)) {
      if (readParts.size >= MOST_REMEMBERED) readParts.clear();
      readParts.set(key, readPart(System, command));
    }
    const read = readParts.get(key);
    if (read !== command) {
      cut ??= new Refused("bcdice-cut-short", { read, rest: command.slice(read.length) });
      continue;
    }
    const die = diceFrom(fixed, seed), result = limited(() => evaluate(System, command, die));
    if (result?.text.length > MOST_TEXT) throw new Refused("bcdice-runaway");
    if (result) return { chosen, result: plain(result), used: die.used };
  }
  if (cut) throw cut;
  return null;
}

function walk(System, question) {
  const rolled = (die, onPool) => {
    const result = evaluate(System, question.command, die, null, onPool);
    return result ? plain(result) : { outcome: "", flags: [] };
  };
  return walker.walk(rolled, limited, question);
}

// Whether the system reads a command by a rule of its own, and not as the dice that all systems share.
function isOwn(System, { command }) {
  let answered = false;
  function watched({ internal }) {
    const specific = internal.$eval_game_system_specific_command;
    internal.$eval_game_system_specific_command = (given) => {
      const answer = specific.call(internal, given);
      answered = !answer["$nil?"]();
      return answer;
    };
  }
  limited(() => evaluate(System, command, diceFrom([], PROBES[0]), watched));
  return answered;
}

// Sword World's own reading of a K command, and its table. Null for any other command.
function rating(System, { command }) {
  const game = new System(command), inner = game.internal;
  let read = null;
  inner.$getResultText = (_, parsed) => {
    read = parsed;
    throw read;
  };
  try {
    limited(() => inner.$eval());
  } catch (error) {
    if (error !== read) throw error;
  }
  if (!read) return null;
  const table = inner.$getNewRates(inner.$getSW2_0_RatingTable()).slice(2);
  const answer = { table: table.map((row, roll) => (roll ? row : table[1].map(() => 0))) };
  for (const [name, value] of Object.entries(read)) {
    if (!name.startsWith("$")) answer[name] = value["$nil?"]() ? null : value;
  }
  return answer;
}

// Some translations do not load the system that they translate.
async function load(id) {
  const { superClassName } = loader.getGameSystemInfo(id);
  const parent = loader.listAvailableGameSystems().find((info) => info.className === superClassName);
  if (parent) await load(parent.id);
  return loader.dynamicLoad(id);
}

const sides = (System) => new System("").internal.sides_implicit_d;
const jobs = { roll, walk, rating, sides, is_own: isOwn, help: (System) => System.HELP_MESSAGE };
const systems = new Map();

function send(number, answer) {
  const body = Buffer.from(JSON.stringify(answer)), header = Buffer.alloc(12);
  header.writeBigUInt64BE(number);
  header.writeUInt32BE(body.length, 8);
  process.stdout.write(Buffer.concat([header, body]));
}

async function serve(number, question) {
  const isNew = !systems.has(question.system);
  let reply;
  try {
    if (isNew) systems.set(question.system, load(question.system));
    reply = { answer: await jobs[question.job](await systems.get(question.system), question) };
  } catch (error) {
    reply = error.answer ?? { refused: "bcdice-failed", values: {}, error: String(error) };
  }
  // A system cannot be unloaded, so a process that has grown is replaced.
  if (isNew || reply.refused || question.job === "walk") {
    reply.full = process.memoryUsage.rss() > MOST_MEGABYTES * 1e6;
  }
  send(number, reply);
}

let unread = Buffer.alloc(0);
process.stdin.on("data", (chunk) => {
  unread = Buffer.concat([unread, chunk]);
  while (unread.length >= 12 && unread.length >= 12 + unread.readUInt32BE(8)) {
    const end = 12 + unread.readUInt32BE(8);
    serve(unread.readBigUInt64BE(), JSON.parse(unread.subarray(12, end)));
    unread = unread.subarray(end);
  }
});
process.stdin.on("end", () => process.exit());
// Ctrl-C and systemd signal the whole group, and the bot still needs us while it drains.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
send(0n, null);
