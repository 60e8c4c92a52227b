// The text box: completion, history, the draft and an attached file.
import { byId, element, encoded, MOST_BYTES } from "./dom.js";

const MOST_LINES = 100, PAUSE_MS = 60, LONGEST_KEPT = 20_000, LONGEST = 1_000_000;
const box = byId("box"), list = byId("suggestions"), attached = byId("attached");
const lines = JSON.parse(sessionStorage.lines ?? "[]");
let page, file, sending, timer, offered = [], chosen = -1, back = 0, draft = "";

function keepDraft() {
  sessionStorage.draft = box.value.length > LONGEST ? "" : box.value; // storage has a quota
}

function write(text) {
  box.value = text;
  keepDraft();
  offer([]);
}

function offer(suggestions) {
  offered = suggestions;
  list.replaceChildren(...offered.map(([, label, about], place) => element(
    "li",
    { id: `option-${place}`, role: "option", onmousedown: (e) => (e.preventDefault(), take(place)) },
    label, element("small", {}, about),
  )));
  list.hidden = !offered.length;
  box.ariaExpanded = String(!list.hidden);
  choose(-1);
}

function choose(place) {
  chosen = place;
  [...list.children].forEach((item, n) => (item.ariaSelected = String(n === place)));
  box.setAttribute("aria-activedescendant", list.children[place]?.id ?? "");
  list.children[place]?.scrollIntoView({ block: "nearest" });
}

function take(place) {
  write(offered[place][0]);
  complete();
}

function complete() {
  clearTimeout(timer);
  if (box.value.length > LONGEST_KEPT || !/^[/／]|^click /.test(box.value)) return offer([]);
  timer = setTimeout(() => page.tell({ kind: "complete", text: box.value }), PAUSE_MS);
}

export function suggest({ typed, suggestions }) {
  if (typed === box.value && !back && document.activeElement === box) offer(suggestions);
}

function recall(step) {
  if (!back) draft = box.value;
  back = Math.max(0, Math.min(lines.length, back + step));
  write(back ? lines.at(-back) : draft);
}

async function attach(picked) {
  file = undefined;
  if (picked?.size > MOST_BYTES) byId("notice").textContent = page.words["too-big"];
  else if (picked) file = await encoded(picked);
  attached.hidden = !file;
  attached.textContent = `📎 ${file?.[0]} ✕`;
  attached.ariaLabel = `${page.words.detach}: ${file?.[0]}`;
  byId("file").value = "";
  box.focus();
}

/** The box is free for the next line at once, and gets this one back if it was not sent. */
async function send() {
  const text = box.value;
  box.focus();
  if (!(text.trim() || (file && file !== sending)) || !page.isOnline()) return;
  if (text.length > LONGEST) return void (byId("notice").textContent = page.words["too-long"]);
  if (text && text.length <= LONGEST_KEPT && lines.at(-1) !== text) lines.push(text);
  sessionStorage.lines = JSON.stringify(lines.slice(-MOST_LINES));
  clearTimeout(timer);
  back = 0;
  write("");
  const sent = (sending = file), { error } = await page.ask({ kind: "line", text, file });
  sending = undefined;
  if (error && !box.value) write(text);
  if (!error && sent && sent === file) attach();
}

function onKey(event) {
  // Safari ends a composition before its Enter arrives, but still marks it 229.
  if (event.isComposing || event.keyCode === 229) return;
  const { key } = event, step = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (key === "Enter" && !event.shiftKey) chosen < 0 ? send() : take(chosen);
  else if (key === "Tab" && !event.shiftKey && offered.length) take(Math.max(0, chosen));
  else if (key === "Escape") offer([]);
  else if (step && offered.length) {
    const from = chosen < 0 && step < 0 ? 0 : chosen;
    choose((from + step + offered.length) % offered.length);
  } else if (step && (back || !box.value.includes("\n"))) recall(-step);
  else return;
  event.preventDefault();
}

export function compose(given) {
  page = given;
  box.value = sessionStorage.draft ?? "";
  box.onkeydown = onKey;
  box.onblur = () => offer([]);
  box.oninput = () => {
    back = 0;
    keepDraft(); // setting the box itself would end an IME's composition
    offer([]);
    complete();
  };
  byId("composer").onsubmit = (event) => (event.preventDefault(), send());
  byId("attach").onclick = () => byId("file").click();
  byId("file").onchange = (event) => attach(event.target.files[0]);
  attached.onclick = () => attach();
  for (const name of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(name, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", name === "dragover");
      if (name === "drop") attach(event.dataTransfer.files[0]);
    });
  }
}
