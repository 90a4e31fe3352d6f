// What is being typed belongs to a field's name, wherever on the page that field goes.

/** @typedef {import("./draw.js").Item} Item */

/** @type {Map<string, string>} */
const typed = new Map();

/** @param {EventTarget | null} box */
export function fieldOf(box) {
  return box instanceof HTMLInputElement ? box.form?.dataset.tap : undefined;
}

/**
 * Where a field is: the kinds of the items around it. It is empty if there is no such field.
 * @param {Item[]} items @param {string} name @returns {string}
 */
export function placeOf(items, name) {
  for (const item of items) {
    if (item.kind === "field" && item.tap === name) return "field";
    const within = placeOf(item.items ?? [], name);
    if (within) return `${item.kind}/${within}`;
  }
  return "";
}

/** Another form may use the same name later. @param {Item[]} items The whole page. */
export function forgetFieldsNotIn(items) {
  for (const name of typed.keys()) {
    if (!placeOf(items, name)) typed.delete(name);
  }
}

/** Empty a field that the laptop has taken. @param {string} name */
export function clearField(name) {
  typed.delete(name);
  for (const form of document.forms) {
    if (form.dataset.tap === name) form.reset();
  }
}

/** A field that `redraw` makes anew gets its text and the focus back. @param {() => void} redraw */
export function keepingTyped(redraw) {
  const before = [...document.forms];
  const focused = fieldOf(document.activeElement);
  redraw();
  for (const form of document.forms) {
    const name = form.dataset.tap ?? "";
    const box = form.querySelector("input");
    const text = typed.get(name);
    if (!box || !text || before.includes(form)) continue;
    box.value = text;
    for (const fold of document.querySelectorAll("details")) {
      if (fold.contains(form)) fold.open = true;
    }
    if (name === focused) box.focus();
  }
}

addEventListener("input", ({ target }) => {
  const name = fieldOf(target);
  if (name && target instanceof HTMLInputElement) typed.set(name, target.value);
});
