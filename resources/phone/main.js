// Shows the page that the laptop sends, and sends back what is tapped. It knows no rule.

import { stayAwake } from "./awake.js";
import { addArt, show } from "./draw.js";
import { Line } from "./line.js";

/** @typedef {import("./draw.js").Item} Item */

// A second tap so soon and so near is a bounce, and would answer what the first brought up.
const BOUNCE_MS = 350;
const BOUNCE_PX = 24;
// After so long, a run of taps has ended, and its last page has arrived.
const RUN_MS = 2000;
const SAID_MS = 5000;

/** @type {{key: string, look: string, words: Record<string, string>} & Record<"head" | "banners" | "body" | "foot", Item[]> | undefined} */
let page;
let state = "open";
let said = "";
let saidTimer = 0;
let holding = "";
let covered = sessionStorage.getItem("covered") === "yes";
/** What was under the finger when it came down. */
let pressed = { key: "", tap: "" };
let last = { at: -BOUNCE_MS, x: 0, y: 0 };
/** @type {Promise<{passed: string[], to: string, at: number} | undefined>} */
let sending = Promise.resolve(undefined);

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const line = new Line(
  {
    page(next) {
      const before = page;
      page = next;
      document.documentElement.lang = line.language;
      redraw();
      const moved = next.key !== before?.key;
      if (moved && next.look.includes("following")) follow();
      else if (moved && next.head[0].text !== before?.head[0].text) part("body").scrollTo(0, 0);
    },
    art: (pictures) => addArt(part("art"), pictures),
    clock(text) {
      part("clock").textContent = text;
    },
    state(now) {
      if (now === state) return;
      state = now;
      redraw();
    },
    oldLink: () => say("old-link"),
  },
  localStorage.getItem("language") ?? (navigator.language.startsWith("zh") ? "zh-TW" : "en"),
);

function redraw() {
  if (!page) return;
  const { words } = page;
  document.body.className = `${page.look} ${state} ${holding === "peek" ? "peeking" : ""}`;
  const hidden = state === "moved" || (covered && page.look.includes("remote"));
  for (const name of /** @type {const} */ (["head", "banners", "body", "foot"])) {
    show(part(name), hidden ? [] : page[name]);
  }
  const status = state === "lost" ? words.lost : (words[said] ?? said);
  show(part("status"), status ? [{ kind: "text", text: status }] : []);
  show(part("held"), holding === "held" && !hidden ? (held(page.foot)?.items ?? []) : []);
  const [text, kind, lift] =
    state === "moved"
      ? [words.moved, "here", words["here-instead"]]
      : [words.covered, "uncover", words.lift];
  const cover = [
    { kind: "picture", art: "cover" },
    { kind: "text", text, look: "large" },
    { kind, text: lift, look: "button" },
  ];
  show(part("cover"), hidden ? cover : []);
}

/** On a long board, go to what can be tapped, or else back to the news. */
function follow() {
  const lit = part("body").querySelector(".board .on, .board [data-tap]");
  if (lit) lit.scrollIntoView({ block: "center" });
  else part("body").scrollTo(0, 0);
}

/** @param {Item[]} items @returns {Item | undefined} */
function held(items) {
  return items.map((item) => (item.kind === "held" ? item : held(item.items ?? []))).find(Boolean);
}

/** @param {string} text */
function say(text) {
  said = text;
  clearTimeout(saidTimer);
  saidTimer = setTimeout(() => say(""), text ? SAID_MS : 2 ** 30);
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
  sending = sending.then(async (before) => {
    const follows = again && before?.passed.includes(key) && Date.now() - before.at < RUN_MS;
    const from = follows && before ? before : { passed: [], to: key };
    const reply = await line.tap(from.to, name, value);
    if (reply && control instanceof HTMLFormElement && !(reply.said || reply.late)) control.reset();
    if (reply?.said || said) say(reply?.said ?? "");
    if (!reply || !again || reply.late) return undefined;
    return { passed: [...from.passed, from.to], to: reply.key, at: Date.now() };
  });
}

/** @param {Event} event @returns {HTMLElement | null} */
function controlOf(event) {
  const control =
    event.target instanceof Element && event.target.closest("[data-tap], button[data-kind]");
  return control instanceof HTMLElement ? control : null;
}

/** @param {string} what */
function hold(what) {
  if (what === holding) return;
  holding = what;
  redraw();
}

/** @param {Event} event */
function press(event) {
  const { kind = "", tap = "" } = controlOf(event)?.dataset ?? {};
  pressed = { key: page?.key ?? "", tap };
  if (kind === "held" || kind === "peek") hold(kind);
}

/** @param {boolean} now */
function cover(now) {
  covered = now;
  sessionStorage.setItem("covered", now ? "yes" : "no");
  redraw();
}

/** @param {MouseEvent} event */
function click(event) {
  stayAwake();
  const control = controlOf(event);
  const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < BOUNCE_PX;
  const bounced = event.detail > 0 && near && event.timeStamp - last.at < BOUNCE_MS;
  if (bounced && control instanceof HTMLButtonElement && !control.matches(".again")) return;
  if (event.detail > 0) last = { at: event.timeStamp, x: event.clientX, y: event.clientY };
  if (!(control instanceof HTMLButtonElement)) return;
  const { kind, tap, value } = control.dataset;
  // A screen reader clicks with no press.
  if (tap && event.detail === 0) send(control, page?.key ?? "");
  else if (tap && tap === pressed.tap) send(control, pressed.key);
  if (kind === "cover" || kind === "uncover") cover(kind === "cover");
  if (kind === "language" && value) {
    line.language = value;
    localStorage.setItem("language", value);
  }
  if (kind === "language" || kind === "here") line.open();
}

/** The moderator's secret leaves the address bar at once. */
function start() {
  line.secret = new URLSearchParams(location.hash.slice(1)).get("m") ?? line.secret;
  history.replaceState(null, "", "/");
  line.open();
}

function wake() {
  hold("");
  if (!(document.hidden || line.moved)) line.open();
}

addEventListener("pointerdown", press);
addEventListener("keydown", (event) => [" ", "Enter"].includes(event.key) && press(event));
for (const name of ["pointerup", "pointercancel", "keyup", "blur"])
  addEventListener(name, () => hold(""));
addEventListener("contextmenu", (event) => holding && event.preventDefault());
addEventListener("click", click);
addEventListener("submit", (event) => {
  event.preventDefault();
  const form = controlOf(event);
  if (form) send(form, page?.key ?? "", form.querySelector("input")?.value);
});
addEventListener("change", (event) => {
  const marble = event.target;
  const flick = controlOf(event);
  if (flick && marble instanceof HTMLInputElement && marble.type === "range") {
    send(flick, page?.key ?? "", marble.value);
    marble.value = "0";
  }
});
addEventListener("hashchange", start);
addEventListener("online", wake);
addEventListener("pageshow", (event) => event.persisted && wake());
document.addEventListener("visibilitychange", wake);
start();
