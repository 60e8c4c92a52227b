// The pop-up form.
import { byId, element, encoded, MOST_BYTES } from "./dom.js";

const PARAGRAPH = 2, FILE_UPLOAD = 19, FEWEST_ROWS = 5, MOST_ROWS = 30;
const dialog = byId("dialog"), problem = byId("problem");

function input(field) {
  const { custom_id: name, required = false, value = "", placeholder = "" } = field;
  if (field.type === FILE_UPLOAD) return element("input", { type: "file", name, required });
  const shared = { name, required, value, placeholder, maxLength: field.max_length ?? 4000 };
  if (field.style !== PARAGRAPH) return element("input", shared);
  const rows = Math.min(MOST_ROWS, Math.max(FEWEST_ROWS, value.split("\n").length + 1));
  return element("textarea", { ...shared, rows });
}

function close() {
  dialog.close();
  // Closing hands back the focus but not the caret, without which keys go nowhere.
  byId("box").blur();
  getSelection().removeAllRanges();
  byId("box").focus();
}

async function send(inputs, words, submit) {
  const values = {}, files = {};
  const chosen = inputs.flatMap((each) => [...(each.files ?? [])]);
  if (chosen.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES) return { error: words["too-big"] };
  for (const each of inputs) {
    if (each.type !== "file") values[each.name] = each.value;
    else if (each.files[0]) files[each.name] = await encoded(each.files[0]);
  }
  return submit(values, files);
}

export function openForm(title, rows, words, submit) {
  const fields = rows.filter((row) => row.component);
  const inputs = fields.map(({ component }) => input(component));
  let isSending = false;
  byId("title").textContent = title;
  problem.textContent = "";
  byId("fields").replaceChildren(...fields.map(({ label, description }, n) =>
    element("label", {}, label, description && element("small", {}, ` ${description}`), inputs[n])));
  byId("form").onsubmit = async (event) => {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    const { error, form } = await send(inputs, words, submit);
    isSending = false;
    if (error) (problem.textContent = error), problem.scrollIntoView({ block: "nearest" });
    else if (!form) close();
  };
  if (!dialog.open) dialog.showModal();
  // Wrapped lines need more room than their count says.
  for (const each of inputs.filter(({ rows }) => rows)) {
    while (each.scrollHeight > each.clientHeight && each.rows < MOST_ROWS) each.rows += 1;
    each.setSelectionRange(0, 0);
  }
  inputs[0]?.focus({ preventScroll: true });
  dialog.scrollTop = 0;
}

byId("cancel").onclick = close;
dialog.oncancel = (event) => (event.preventDefault(), close());
