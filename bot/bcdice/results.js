// A result of BCDice's as plain data, with the step that says how it came out.
"use strict";

const FLAGS = ["success", "failure", "critical", "fumble"];
const LONGEST_VERDICT = 40;

// Some systems flag nothing, and only say 成功 or 失敗. The word is a verdict where it ends a phrase:
// not in a count (成功数, 成功3, 3成功), nor in a table's prose (判定に失敗すると).
const verdictOf = (words) => new RegExp(`(?<![不にがはのもを\\d]|まで|不完全)(?:${words})(?=$|[!！】)）(（【\\],:：＆ 　])(?![:：] ?\\d)`);
const SAYS = { success: verdictOf("成功|성공(?! 수)"), failure: verdictOf("失敗|失败|실패|１ゾロ(?=【)") };
const BETTER = { success: ["critical", /^クリティカル[!！]?$/], failure: ["fumble", /^ファンブル[!！]?$/] };
const A_COUNT = /^成功[数度][:：=]?-?\d+$/;

// A step may have its own arrows, in brackets.
const stepsOf = (text) => text.split(/＞(?![^(（\n]*[)）])/).map((step) => step.trim());

// The verdict in a text's own words, if it gives one and only one.
function said(text) {
  const lines = text.split("\n").filter((line) => Object.values(SAYS).some((word) => word.test(line)));
  if (lines.length !== 1 || /[。／]| \/ /.test(lines[0])) return null;
  const steps = stepsOf(lines[0]), flags = Object.keys(SAYS).filter((flag) => steps.some((step) => SAYS[flag].test(step)));
  if (flags.length !== 1) return null;
  const at = steps.findIndex((step) => SAYS[flags[0]].test(step)), [grade, word] = BETTER[flags[0]];
  if (steps[at].length > LONGEST_VERDICT) return null;
  const graded = steps.slice(at + 1).find((step) => word.test(step));
  return graded ? { flags: [...flags, grade], outcome: graded } : { flags, outcome: steps[at] };
}

function plain(result) {
  const flags = FLAGS.filter((flag) => result[flag] === true);
  // What follows もしくは is an option, and not how it came out.
  const text = String(result.text), [own] = text.split(/\s*[(（]もしくは[)）]/), steps = stepsOf(own);
  const worded = flags.length ? null : said(own);
  // Shadowrun's hits come before a glitch.
  const isJudged = flags.some((flag) => flag in SAYS);
  const isCounted = A_COUNT.test(steps.at(-2)) && !isJudged && !/^[^(]*\d/.test(steps.at(-1));
  return {
    text,
    secret: result.secret === true,
    flags: worded?.flags ?? flags,
    steps,
    outcome: worded?.outcome ?? steps.slice(isCounted ? -2 : -1).join(" "),
    is_worded: Boolean(worded),
    has_dice: result.rands.length > 0,
  };
}

module.exports = { plain, said };
