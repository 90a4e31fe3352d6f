// What outlasts a reload. Where storage is blocked it throws, and the tab's history stands in.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** @param {Store} store @param {string} name @returns {string | undefined} */
export function recall(store, name) {
  try {
    return history.state?.[name] ?? window[store].getItem(name) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {Store} store @param {string} name @param {string} value */
export function remember(store, name, value) {
  try {
    window[store].setItem(name, value);
  } catch {
    history.replaceState({ ...history.state, [name]: value }, "");
  }
}
