// Shows the page that the laptop sends, and sends back what is tapped. It knows no rule.

import { playOn, stayAwake } from "./awake.js";
import { addArt, show } from "./draw.js";
import { controlOf, watchFinger } from "./finger.js";
import { Line } from "./line.js";
import { watchMarble } from "./marble.js";
import { recall, remember } from "./memory.js";
import { Steady } from "./steady.js";
import { clearField, fieldOf, forgetFieldsNotIn, keepingTyped, placeOf } from "./typing.js";

/** @typedef {import("./draw.js").Item} Item */
/** @typedef {{key: string, look: string, words: Record<string, string>} & Record<typeof PARTS[number], Item[]>} Page */

const PARTS = /** @type {const} */ (["head", "body", "banners", "foot"]);
// After so long, a run of taps has ended, and its last page has arrived.
const RUN_MS = 2000;
const SAID_MS = 5000;
// Word that a tap did nothing stays at least so long, however well the next one goes.
const READ_MS = 2000;
// A tap that has had no reply for so long says that it is on its way.
const SLOW_REPLY_MS = 1500;

/** @type {Page | undefined} */
let page;
/** One that waits for an input method to finish a word. @type {Page | undefined} */
let waiting;
/** The field in which it is doing so. @type {string | undefined} */
let composing;
/** @type {import("./line.js").State} */
let state = "open";
/** The name of one of the page's own `words`, or a sentence from the laptop. */
let said = "";
let saidTimer = 0;
/** The last tap that did nothing, and when that was said. */
let failed = { name: "", at: 0 };
let holding = "";
let covered = recall("sessionStorage", "covered") === "yes";
/** @type {Promise<{passed: string[], to: string, at: number} | undefined>} */
let sending = Promise.resolve(undefined);

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const steady = new Steady(part("body"));

const line = new Line(
  {
    page: turnTo,
    art: (art, source) => addArt(part("art"), art, source),
    clock(text) {
      steady.through(() => {
        part("clock").textContent = text;
      });
    },
    state(now) {
      if (now === state) return;
      state = now;
      part("no-cookies").hidden = state !== "no-cookies";
      redraw();
    },
    oldLink: () => say("old-link"),
  },
  recall("localStorage", "language") ?? (navigator.language.startsWith("zh") ? "zh-TW" : "en"),
);

/** @param {Page} shown @returns {Item[]} */
function itemsOf(shown) {
  return PARTS.map((name) => ({ kind: name, items: shown[name] }));
}

/** @param {Page} next */
function turnTo(next) {
  // Moving a field would cut off the word that is being composed in it.
  const [from, to] = [page, next].map((each) =>
    each && composing ? placeOf(itemsOf(each), composing) : "",
  );
  waiting = from && to && from !== to ? next : undefined;
  if (waiting) return;
  const before = page;
  page = next;
  document.documentElement.lang = line.language;
  forgetFieldsNotIn(itemsOf(next));
  if (next.key === before?.key) return redraw();
  steady.release();
  const fromTop = next.look.includes("from-top") || next.head[0].text !== before?.head[0].text;
  if (fromTop) part("body").scrollTo(0, 0);
  draw();
}

function endComposing() {
  composing = undefined;
  // The field has its last letters only after this event.
  setTimeout(() => waiting && turnTo(waiting));
}

function redraw() {
  steady.through(draw);
}

function draw() {
  if (!page) return;
  const { words } = page;
  const lost = state === "lost" || state === "astray";
  document.body.className = page.look;
  document.body.classList.toggle("lost", lost);
  document.body.classList.toggle("peeking", holding === "peek");
  const hidden = state === "moved" || (covered && page.look.includes("remote"));
  keepingTyped(() => {
    for (const name of PARTS) show(part(name), hidden || !page ? [] : page[name]);
  });
  const status = (words[said] ?? said) || (lost ? words[state] : "");
  show(part("status"), status ? [{ kind: "text", text: status }] : []);
  show(part("held"), holding === "held" && !hidden ? (held(page.foot)?.items ?? []) : []);
  const [text, kind, lift] =
    state === "moved"
      ? [words.moved, "here", words["here-instead"]]
      : [words.covered, "uncover", words.lift];
  const tools = PARTS.flatMap((name) => page?.[name] ?? []).flatMap((each) => each.items ?? each);
  const cover = [
    { kind: "picture", art: tools.find((each) => each.kind === "cover")?.value ?? "cover" },
    { kind: "text", text, look: "large" },
    { kind, text: lift, look: "button" },
  ];
  show(part("cover"), hidden ? cover : []);
}

/** @param {Item[]} items @returns {Item | undefined} */
function held(items) {
  return items.map((item) => (item.kind === "held" ? item : held(item.items ?? []))).find(Boolean);
}

/** @param {string} text */
function say(text) {
  said = text;
  clearTimeout(saidTimer);
  // That one stays until the tap has its answer.
  if (text && text !== "sending") saidTimer = setTimeout(() => say(""), SAID_MS);
  redraw();
}

/**
 * Taps go one at a time. One on a control that is meant to be tapped `again` follows the key that
 * its own earlier taps led to, from whichever page on the way was showing.
 * @param {HTMLElement} control @param {string} key @param {string} [value]
 */
function send(control, key, value = "") {
  const name = control.dataset.tap ?? "";
  const again = control.classList.contains("again");
  const madeAt = Date.now();
  sending = sending.then(async (before) => {
    const follows = again && before?.passed.includes(key) && Date.now() - before.at < RUN_MS;
    const from = follows && before ? before : { passed: [], to: key };
    const unread = () => said && failed.name !== name && madeAt < failed.at + READ_MS;
    const slow = setTimeout(() => unread() || say("sending"), SLOW_REPLY_MS);
    const reply = await line.tap({ key: from.to, name, value }, madeAt);
    clearTimeout(slow);
    const trouble = reply ? reply.said || (reply.late ? "changed" : "") : "no-reply";
    if (!trouble) clearField(name);
    if (trouble) failed = { name, at: Date.now() };
    if (trouble || said === "sending" || (said && !unread())) say(trouble);
    if (!reply || !again || reply.late) return undefined;
    return { passed: [...from.passed, from.to], to: reply.key, at: Date.now() };
  });
}

/** @param {HTMLElement} control @param {string} key */
function tap(control, key) {
  const { kind, value, why } = control.dataset;
  if (control.hasAttribute("aria-disabled")) say(why ?? "off");
  if (control.dataset.tap) send(control, key);
  if (kind === "cover" || kind === "uncover") {
    covered = kind === "cover";
    remember("sessionStorage", "covered", covered ? "yes" : "no");
    redraw();
  }
  if (kind === "language" && value) {
    line.language = value;
    remember("localStorage", "language", value);
  }
  if (kind === "language" || kind === "here") line.open();
}

/** @param {string} why */
function miss(why) {
  // That finger may have been meant, and the tap before it is still on its way.
  if (why === "too-soon") failed = { name: "", at: Date.now() };
  say(why);
}

/** @param {string} kind */
function hold(kind) {
  if (kind === holding) return;
  holding = kind;
  redraw();
}

/** The moderator's secret leaves the address bar at once. */
function start() {
  line.secret = new URLSearchParams(location.hash.slice(1)).get("m") ?? line.secret;
  history.replaceState(history.state, "", "/");
  line.open();
}

/** A page that is out of sight hangs up, so that the laptop knows at once. */
function wakeOrSleep() {
  if (document.hidden) return line.close();
  playOn();
  if (!line.moved) line.open();
}

watchFinger({ key: () => page?.key ?? "", tap, hold, miss });
for (const name of ["click", "touchend"]) addEventListener(name, stayAwake);
addEventListener("submit", (event) => {
  event.preventDefault();
  const form = controlOf(event);
  if (form) send(form, (waiting ?? page)?.key ?? "", form.querySelector("input")?.value);
});
watchMarble({ key: () => page?.key ?? "", roll: send, miss: say });
addEventListener("compositionstart", (event) => {
  composing = fieldOf(event.target);
});
for (const name of ["compositionend", "focusout"]) addEventListener(name, endComposing);
addEventListener("hashchange", start);
addEventListener("online", wakeOrSleep);
addEventListener("pageshow", (event) => event.persisted && wakeOrSleep());
document.addEventListener("visibilitychange", wakeOrSleep);
start();
