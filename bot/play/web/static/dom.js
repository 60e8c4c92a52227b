export const byId = (id) => document.getElementById(id);

export const MOST_BYTES = 10 << 20;

/** Returns a file's name and its bytes in base64, or nothing if it cannot be read. */
export async function encoded(file) {
  const reader = new FileReader();
  await new Promise((done) => ((reader.onloadend = done), reader.readAsDataURL(file)));
  return reader.result ? [file.name, reader.result.split(",")[1] ?? ""] : undefined;
}

/** Strings among the children become text, never markup. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}
