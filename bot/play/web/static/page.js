// The connection, this tab's player and language.
import { compose, suggest } from "./composer.js";
import { byId, element } from "./dom.js";
import { openForm } from "./form.js";
import { isFollowing, show } from "./messages.js";

const RETRY_MS = 1000, SLOW_MS = 600;
const waiting = []; // for answers, which come in the order asked
const pressed = new Set(); // what has been clicked, and is not yet answered
let socket, slow, sentBeforeError = 0; // the answers to those lines must not hide it

const page = {
  player: sessionStorage.player ?? "alice",
  language: sessionStorage.language ?? (navigator.language.startsWith("ja") ? "ja" : "en"),
  words: {},
  isOnline: () => socket.readyState === WebSocket.OPEN,
  tell(asked) {
    const { player, language } = page;
    if (page.isOnline()) socket.send(JSON.stringify({ player, language, ...asked }));
  },
  ask(asked) {
    if (!page.isOnline()) return Promise.resolve({ error: page.words.offline });
    page.tell(asked);
    slow ??= setTimeout(() => (byId("status").textContent = page.words.working ?? ""), SLOW_MS);
    return new Promise((answered) => waiting.push(answered));
  },
  async once(asked) {
    const key = JSON.stringify(asked);
    if (pressed.has(key)) return;
    pressed.add(key);
    await page.ask(asked);
    pressed.delete(key);
  },
};

function translate(words) {
  document.documentElement.lang = byId("language").value = page.language;
  if (words.send === page.words.send) return;
  page.words = words;
  for (const each of document.querySelectorAll("[data-text]")) {
    each.textContent = words[each.dataset.text];
  }
  for (const each of document.querySelectorAll("[data-label]")) {
    each.ariaLabel = words[each.dataset.label];
    if (each.tagName === "BUTTON") each.title = each.ariaLabel;
  }
  byId("box").placeholder = words.hint;
  byId("examples").replaceChildren(...words.examples.map(([about, text]) => element(
    "button", { onclick: () => (byId("box").focus(), page.once({ kind: "line", text })) },
    about, element("code", {}, text),
  )));
}

function receive(told) {
  if (told.kind === "complete") return told.suggestions && suggest(told);
  const wasFollowing = isFollowing();
  if (told.kind) {
    if (told.player !== page.player) told.kind = "look";
    if (told.kind === "look") byId("problem").textContent = "";
    sessionStorage.player = page.player = told.player;
    sessionStorage.language = page.language = told.language;
    translate(told.words);
    slow = clearTimeout(slow);
    byId("status").textContent = "";
    const notice = byId("dialog").open ? "" : told.error ?? told.notice ?? "";
    if (told.error || sentBeforeError-- <= 0) byId("notice").textContent = notice;
    byId("notice").classList.toggle("plain", byId("notice").textContent === told.notice);
    waiting.shift()?.(told);
    if (told.error) sentBeforeError = waiting.length;
  }
  const players = byId("player");
  if ([...players.options].map(({ value }) => value).join("\n") !== told.players.join("\n")) {
    players.replaceChildren(...told.players.map((name) => new Option(name, name)));
  }
  if (!waiting.length) players.value = page.player;
  byId("remove").disabled = page.player === told.players[0];
  if (!waiting.length && !told.players.includes(page.player)) page.ask({ kind: "look" });
  show(told, page, wasFollowing);
  // A button that was pressed may have gone with its message.
  if (told.kind && document.activeElement === document.body) byId("box").focus();
  if (told.form) {
    const submit = (values, files) => page.ask({ kind: "fill", values, files });
    openForm(told.form.title, told.form.components, page.words, submit);
  }
}

function connect() {
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onopen = () => page.ask({ kind: "look" });
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = () => {
    slow = clearTimeout(slow);
    byId("status").textContent = page.words.offline ?? "";
    for (const answered of waiting.splice(0)) answered({ error: page.words.offline });
    setTimeout(connect, RETRY_MS);
  };
}

for (const setting of ["player", "language"]) {
  byId(setting).onchange = ({ target }) => {
    page[setting] = target.value;
    page.ask({ kind: "look" });
  };
}
byId("add").onclick = () => openForm(
  page.words.add,
  [{ label: page.words.name, component: { custom_id: "player", required: true, max_length: 32 } }],
  page.words,
  ({ player }) => page.ask({ kind: "add", text: player }),
);
byId("remove").onclick = () => page.once({ kind: "remove", text: page.player });
// The second click of a pair would press, or select, whatever the first put under the pointer.
let beganOnButton = false;
for (const name of ["mousedown", "click"]) {
  document.addEventListener(name, (event) => {
    if (name === "mousedown" && event.detail < 2) beganOnButton = !!event.target.closest("button");
    if (event.detail < 2 || !(beganOnButton || event.target.closest("button"))) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);
}
connect();
compose(page);
