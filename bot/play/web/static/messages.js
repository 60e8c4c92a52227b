// The messages, and keeping the right one in view.
import { byId, element } from "./dom.js";

const log = byId("log"), scroller = byId("scroller"), newer = byId("newer");
const shown = new Map(); // each message and its article, by id

function control(item, press) {
  if (!item.options) {
    const onclick = () => press(item.custom_id);
    const { disabled = false } = item;
    return element("button", { className: `style-${item.style}`, disabled, onclick }, item.label);
  }
  // A closed select fires at each arrow key, so a menu is a list of buttons that opens.
  const options = item.options.map(({ label, value }) =>
    element("button", { onclick: () => press(item.custom_id, value) }, label));
  const list = element("div", { className: "row", hidden: true }, ...options);
  const opener = element("button", { ariaExpanded: "false" }, `${item.placeholder} ▾`);
  opener.onclick = () => {
    opener.ariaExpanded = String(!(list.hidden = !list.hidden));
    opener.parentNode.scrollIntoView({ block: "nearest" });
  };
  return element("div", {}, opener, list);
}

function article(message, page) {
  const { words, language } = page;
  const time = message.time && new Date(message.time).toLocaleTimeString(language);
  const command = words.commands[message.command] ?? message.command;
  const used = command && words[message.isSlash ? "used" : "used-on"].replace("%2", command)
    .replace("%1", () => message.asker);
  const about = [used || message.asker, time, message.isPrivate && `🔒 ${words.private}`];
  const pictures = message.files.filter((file) => file.width).map(({ url, alt, width, height }) =>
    element("a", { href: url }, element("img", { src: url, alt, width, height })));
  const embeds = message.embeds.map(({ html, colour, footer }) => {
    const embed = element("div", { className: "embed", innerHTML: html });
    embed.style.borderColor = colour;
    embed.append(...pictures.splice(0), element("small", {}, footer));
    return embed;
  });
  const downloads = message.files.filter((file) => !file.width).map(({ url, name }) =>
    element("p", {}, element("a", { href: url, download: name }, `📎 ${name}`)));
  const press = (text, picked) => page.once({ kind: "click", message: message.id, text, picked });
  // Discord keeps message commands in a menu, under Apps.
  const commands = "html" in message ? [] : Object.entries(words.commands).map(([text, label]) =>
    element("button", {
      className: "small", onclick: () => page.once({ kind: "message", message: message.id, text }),
    }, label));
  const made = element(
    "article", { className: message.isPrivate ? "private" : "" },
    element("p", { className: "about" }, element("b", {}, message.author),
      ` ${about.filter(Boolean).join(" · ")}`),
    "html" in message
      ? element("div", { innerHTML: message.html })
      : element("div", { className: "said" }, message.text),
    ...embeds, ...pictures, ...downloads, ...commands,
    ...message.rows.map((row) =>
      element("div", { className: "row" }, ...row.map((item) => control(item, press)))),
  );
  for (const link of made.querySelectorAll("a[href^=http]")) link.target = "_blank";
  return made;
}

/** The verdict is at its top, so that wins if it is too tall to fit. */
function reveal(target) {
  newer.hidden = true;
  const isTall = target?.offsetHeight > scroller.clientHeight;
  target?.scrollIntoView({ block: isTall ? "start" : "nearest" });
}

export function isFollowing() {
  return !log.lastChild || log.lastChild.offsetTop < scroller.scrollTop + scroller.clientHeight;
}

export function show({ order, changed, kind, error }, page, wasFollowing) {
  const added = changed.filter(({ id }) => !shown.has(id));
  const kept = new Set(order), isRedrawn = kind && log.lang !== page.language;
  for (const [id, { node }] of shown) if (!kept.has(id)) shown.delete(id), node.remove();
  const redrawn = isRedrawn ? [...shown.values()].map(({ message }) => message) : [];
  for (const message of [...redrawn, ...changed]) {
    const node = article(message, page);
    shown.get(message.id)?.node.replaceWith(node);
    shown.set(message.id, { message, node });
  }
  log.lang = page.language;
  order.forEach((id, place) => {
    const { node } = shown.get(id);
    if (log.children[place] !== node) log.insertBefore(node, log.children[place] ?? null);
  });
  byId("welcome").hidden = order.length > 0;
  const answer = shown.get((added.at(-1) ?? changed.at(-1))?.id)?.node;
  if (kind === "look") reveal(log.lastChild);
  else if (kind && !error) reveal(answer);
  else if (wasFollowing) reveal(log.lastChild);
  else if (added.length) newer.hidden = false;
}

newer.onclick = () => (reveal(log.lastChild), byId("box").focus());
scroller.onscroll = () => (newer.hidden ||= isFollowing());
