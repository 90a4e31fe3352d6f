// A marble rolls only when it is taken hold of, pulled back and let go. No tap rolls it.

// In hundredths of the longest pull. Less is a finger that slipped.
const LEAST = 12;
const KEYS = { ArrowLeft: 1, ArrowUp: 1, ArrowRight: -1, ArrowDown: -1, PageUp: 10, PageDown: -10 };

/**
 * @typedef {object} Listener
 * @property {() => string} key The key of the page that is showing.
 * @property {(track: HTMLElement, key: string, pull: string) => void} roll
 * @property {(why: string) => void} miss
 */

/** @type {{marble: HTMLElement, finger: number, from: number, key: string} | undefined} */
let held;
// It outlasts a redrawing of the page.
let pull = 0;

/** The marble, which is a slider to a keyboard or a screen reader. @param {string} name */
export function marble(name) {
  const made = document.createElement("span");
  made.className = "shooter";
  made.tabIndex = 0;
  made.setAttribute("role", "slider");
  made.setAttribute("aria-label", name);
  setPull(made, pull);
  return made;
}

/** @param {HTMLElement} marble @param {number} to */
function setPull(marble, to) {
  pull = Math.round(Math.max(0, Math.min(100, to)));
  marble.setAttribute("aria-valuenow", String(pull));
  marble.style.setProperty("--pull", String(pull));
}

/** @param {Event} event */
function marbleOf({ target }) {
  return target instanceof HTMLElement && target.matches(".shooter") ? target : undefined;
}

/** @param {Listener} listener */
export function watchMarble(listener) {
  /** @param {HTMLElement} marble @param {string} key */
  function letGo(marble, key) {
    const [track, pulled] = [marble.parentElement, pull];
    setPull(marble, 0);
    if (!track?.isConnected) return;
    if (pulled < LEAST) listener.miss(track.querySelector(".note")?.textContent ?? "");
    else listener.roll(track, key, String(pulled));
  }

  addEventListener("pointerdown", (event) => {
    const marble = marbleOf(event);
    if (!marble) return;
    held = { marble, finger: event.pointerId, from: event.clientX, key: listener.key() };
    marble.setPointerCapture(event.pointerId);
    setPull(marble, 0);
  });
  addEventListener("pointermove", (event) => {
    if (held?.finger !== event.pointerId) return;
    const room = (held.marble.parentElement?.clientWidth ?? 0) - held.marble.offsetWidth;
    setPull(held.marble, (100 * (held.from - event.clientX)) / room);
  });
  addEventListener("pointerup", (event) => {
    if (held?.finger !== event.pointerId) return;
    const { marble, key } = held;
    held = undefined;
    letGo(marble, key);
  });
  addEventListener("pointercancel", () => {
    if (held) setPull(held.marble, 0);
    held = undefined;
  });
  addEventListener("keydown", (event) => {
    const [marble, step] = [marbleOf(event), Reflect.get(KEYS, event.key)];
    if (marble && step) setPull(marble, pull + step);
    if (marble && event.key === "Enter") letGo(marble, listener.key());
  });
}
