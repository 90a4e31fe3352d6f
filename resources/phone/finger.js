// Tells what a finger meant: a tap, a hold, or a press on something that has changed since.

// A second tap so soon and so near is a bounce, and would answer what the first brought up.
const BOUNCE_MS = 350;
const BOUNCE_PX = 24;
const SLOW_MS = 800;

/**
 * @typedef {object} Listener
 * @property {() => string} key The key of the page that is showing.
 * @property {(control: HTMLElement, key: string) => void} tap
 * @property {(kind: string) => void} hold It is empty when the finger lifts.
 * @property {(why: "changed" | "press-and-hold" | "too-soon") => void} miss
 */

/**
 * What was under the finger when it came down. A `spent` press has had its effect.
 * @typedef {object} Press
 * @property {HTMLElement | null} control
 * @property {string} meaning
 * @property {string} key
 * @property {boolean} spent
 * @property {Animation} [progress]
 */

/** @param {Event} event @returns {HTMLElement | null} */
export function controlOf(event) {
  const control =
    event.target instanceof Element && event.target.closest("[data-tap], button[data-kind]");
  return control instanceof HTMLElement ? control : null;
}

/** @param {HTMLElement | null} control */
function meaningOf(control) {
  return control?.isConnected ? `${control.dataset.kind}/${control.dataset.tap}` : "";
}

/** @param {Listener} listener */
export function watchFinger(listener) {
  /** @type {Press | undefined} */
  let press;
  let last = { at: -BOUNCE_MS, x: 0, y: 0, key: "", meaning: "" };

  /** @param {Event} event */
  function holdDown(event) {
    const kind = controlOf(event)?.dataset.kind;
    if (kind === "held" || kind === "peek") listener.hold(kind);
  }

  /** @param {PointerEvent} event */
  function down(event) {
    const control = controlOf(event);
    press?.progress?.cancel();
    press = { control, meaning: meaningOf(control), key: listener.key(), spent: false };
    if (control?.matches(".slow[data-tap]")) fill(control, press);
    holdDown(event);
  }

  /** A slow button fills up, and is tapped when full. @param {HTMLElement} control @param {Press} its */
  function fill(control, its) {
    const boxShadow = [0, control.offsetWidth].map((width) => `inset ${width}px 0 var(--filled)`);
    its.progress = control.animate({ boxShadow }, SLOW_MS);
    its.progress.onfinish = () => {
      its.spent = true;
      if (meaningOf(control) === its.meaning) listener.tap(control, its.key);
      else listener.miss("changed");
    };
  }

  function up() {
    listener.hold("");
    if (!press || press.spent || !(press.control instanceof HTMLButtonElement)) return;
    press.progress?.cancel();
    const changed = meaningOf(press.control) !== press.meaning;
    if (changed || press.progress) {
      press.spent = true;
      listener.miss(changed ? "changed" : "press-and-hold");
    }
  }

  function cancel() {
    listener.hold("");
    press?.progress?.cancel();
    press = undefined;
  }

  /** @param {MouseEvent} event @param {Press} its */
  function bounces(event, { key, meaning }) {
    const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < BOUNCE_PX;
    if (near && event.timeStamp - last.at < BOUNCE_MS) return true;
    last = { at: event.timeStamp, x: event.clientX, y: event.clientY, key, meaning };
    return false;
  }

  /** @param {MouseEvent} event */
  function click(event) {
    const control = controlOf(event);
    // A key or a screen reader clicks with no press.
    const its = event.detail > 0 ? press : undefined;
    const bounced = its && bounces(event, its) && !control?.matches(".again");
    press = undefined;
    // On the next button of the same page, it may have been meant.
    if (bounced && its.meaning && its.key === last.key && its.meaning !== last.meaning) {
      listener.miss("too-soon");
    }
    if (!(control instanceof HTMLButtonElement) || bounced || its?.spent) return;
    if (!its) return listener.tap(control, listener.key());
    // A phone gives a near miss to the nearest button, so a press may have been on nothing.
    const same = its.control ? its.meaning === meaningOf(control) : its.key === listener.key();
    const fadingIn = control.closest("#banners > *")?.getAnimations().length;
    if (!same || fadingIn) listener.miss("changed");
    else if (control.matches(".slow[data-tap]")) listener.miss("press-and-hold");
    else listener.tap(control, its.key);
  }

  addEventListener("pointerdown", down);
  addEventListener("pointerup", up);
  addEventListener("click", click);
  addEventListener("keydown", (event) => [" ", "Enter"].includes(event.key) && holdDown(event));
  addEventListener("keyup", () => listener.hold(""));
  for (const name of ["pointercancel", "blur"]) addEventListener(name, cancel);
  document.addEventListener("visibilitychange", cancel);
  addEventListener("contextmenu", (event) => {
    if (controlOf(event) instanceof HTMLButtonElement) event.preventDefault();
  });
}
