// The connection, this tab's player and language, and forms.
import { compose, suggest } from "./composer.js";
import { byId, element } from "./dom.js";
import { isFollowing, show } from "./messages.js";

const RETRY_MS = 1000, SLOW_MS = 600;
const waiting = []; // for answers, which come in the order asked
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
    "button", { onclick: () => (byId("box").focus(), page.ask({ kind: "line", text })) },
    about, element("code", {}, text),
  )));
}

function openForm(title, fields, submit) {
  const inputs = fields.map(({ component: field }) => element(field.style === 2 ? "textarea" : "input", {
    name: field.custom_id, value: field.value ?? "", placeholder: field.placeholder ?? "",
    required: field.required, maxLength: field.max_length, rows: 5,
  }));
  byId("title").textContent = title;
  byId("problem").textContent = "";
  byId("fields").replaceChildren(...fields.map(({ label }, n) => element("label", {}, label, inputs[n])));
  byId("form").onsubmit = async (event) => {
    event.preventDefault();
    const { error, form } = await submit(Object.fromEntries(inputs.map((i) => [i.name, i.value])));
    if (error) byId("problem").textContent = error;
    else if (!form) byId("dialog").close(), byId("box").focus();
  };
  if (!byId("dialog").open) byId("dialog").showModal();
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
  if (players.length !== told.players.length) {
    players.replaceChildren(...told.players.map((name) => new Option(name, name)));
  }
  if (!waiting.length) players.value = page.player;
  show(told, page, wasFollowing);
  // A button that was pressed may have gone with its message.
  if (told.kind && document.activeElement === document.body) byId("box").focus();
  if (told.form) {
    openForm(told.form.title, told.form.components, (values) => page.ask({ kind: "fill", values }));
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
  ({ player }) => page.ask({ kind: "look", player }),
);
byId("cancel").onclick = () => byId("dialog").close();
connect();
compose(page);
