// Turns the laptop's items into elements. Text only ever goes in as text.

import { marble } from "./marble.js";
import { fieldOf } from "./typing.js";

/**
 * @typedef {object} Item
 * @property {string} kind
 * @property {string} [text]
 * @property {string} [note]
 * @property {string} [art]
 * @property {string} [look]
 * @property {string} [tap]
 * @property {string} [value]
 * @property {Item[]} [items]
 * @property {string} [why]
 * @property {number[]} [at]
 * @property {string} [id]
 * @property {string} [label]
 */

const SVG = "http://www.w3.org/2000/svg";
const BUTTONS = ["button", "tile", "chip", "held", "peek", "cover", "uncover", "language", "here"];
const SEEN_TO_HERE = BUTTONS.slice(3);
// In Latin letters, of which a Chinese character is as wide as two.
const LONG_NAME = 9;

/**
 * Make a part of the page show these items. What has not changed is left alone, so that a finger,
 * a half-typed name and an open fold stay as they are.
 * @param {Element} part
 * @param {Item[]} items
 */
export function show(part, items) {
  const wanted = document.createElement("div");
  wanted.append(...items.map(draw));
  matchChildren(part, wanted);
}

/** @param {Item} item @returns {HTMLElement} */
function draw(item) {
  const tags = { fold: "details", field: "form" };
  const tag = BUTTONS.includes(item.kind) ? "button" : (Reflect.get(tags, item.kind) ?? "div");
  const made = element(tag, `${item.kind} ${item.look ?? ""}`);
  made.dataset.kind = item.kind;
  if (item.tap) made.dataset.tap = item.tap;
  if (item.value) made.dataset.value = item.value;
  if (item.id) made.dataset.id = item.id;
  if (item.label) made.setAttribute("aria-label", item.label);
  if (item.label && tag === "div") made.setAttribute("role", "img");
  for (const [at, share] of (item.at ?? []).entries()) {
    made.style.setProperty(`--${"xywh"[at]}`, String(share));
  }
  if (made instanceof HTMLButtonElement) {
    made.type = "button";
    if (!(item.tap || SEEN_TO_HERE.includes(item.kind))) turnOff(made, item.why);
    if (item.kind === "tile" && widthOf(item.text ?? "") > LONG_NAME) made.classList.add("long");
    if (made.classList.contains("on")) made.setAttribute("aria-pressed", "true");
    if (item.kind === "chip") made.setAttribute("aria-label", item.value ?? "");
  }
  if (made.matches(".unfolded")) made.setAttribute("open", "");
  made.append(...insides(item));
  return made;
}

/**
 * It is not `disabled`, which would swallow the tap that it should explain.
 * @param {HTMLButtonElement} button @param {string} [why]
 */
function turnOff(button, why) {
  button.setAttribute("aria-disabled", "true");
  button.tabIndex = -1;
  if (why) button.dataset.why = why;
}

/** @param {string} text */
function widthOf(text) {
  return [...text].reduce((width, letter) => width + (letter >= "\u2e80" ? 2 : 1), 0);
}

/** @param {Item} item @returns {Element[]} */
function insides(item) {
  const art = item.art ? [picture(item.art)] : [];
  const words = element("span", "words", item.text);
  const note = element("span", "note", item.note);
  // A card is not in the document until it is held.
  const within = item.kind === "held" ? [] : (item.items ?? []).map(draw);
  switch (item.kind) {
    case "fold":
      return [holding("summary", "", ...art, words), holding("div", "inside", ...within)];
    case "field":
      return [
        holding("label", "", words, input(item)),
        element("button", "button primary", item.note),
      ];
    case "flick":
      return [words, note, marble(item.text ?? "")];
    case "outline":
      return [outline(item)];
    case "tile":
      return [
        element("span", "number", item.value),
        ...art,
        words,
        note,
        holding("span", "marks", ...within),
      ];
    default:
      return [...art, words, note, ...within];
  }
}

/** @param {Item} item */
function input(item) {
  const box = document.createElement("input");
  box.setAttribute("value", item.value ?? "");
  box.autocomplete = "off";
  box.enterKeyHint = "done";
  box.maxLength = 200;
  if (item.look === "digits") box.inputMode = "numeric";
  return box;
}

/** @param {Item} item */
function outline(item) {
  const made = document.createElementNS(SVG, "svg");
  const path = document.createElementNS(SVG, "path");
  made.setAttribute("viewBox", "-1 -1 2 2");
  if (item.look === "stretched") made.setAttribute("preserveAspectRatio", "none");
  path.setAttribute("d", item.value ?? "");
  made.append(path);
  return made;
}

/** @param {string} art */
function picture(art) {
  const made = document.createElementNS(SVG, "svg");
  const use = document.createElementNS(SVG, "use");
  made.setAttribute("class", art.startsWith("icons/") ? "icon" : "art");
  made.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#${symbolFor(art)}`);
  made.append(use);
  return made;
}

/** @param {string} art */
function symbolFor(art) {
  return `art-${art.replace("/", "-")}`;
}

/**
 * The picture of one of the table's own cards: an image, or the name of art that is here.
 * @param {Element} sprite @param {string} art @param {string} source
 */
export function addArt(sprite, art, source) {
  const isImage = source.startsWith("data:");
  const symbol = document.createElementNS(SVG, "symbol");
  const drawing = document.createElementNS(SVG, isImage ? "image" : "use");
  symbol.id = symbolFor(art);
  symbol.setAttribute("viewBox", "0 0 100 100");
  drawing.setAttribute("href", isImage ? source : `#${symbolFor(source)}`);
  for (const side of ["width", "height"]) drawing.setAttribute(side, "100");
  if (source.startsWith("data:image/jpeg")) drawing.style.clipPath = "circle(50%)";
  symbol.append(drawing);
  document.getElementById(symbol.id)?.remove();
  sprite.append(symbol);
}

/** @param {string} tag @param {string} look @param {string} [text] */
function element(tag, look, text) {
  const made = document.createElement(tag);
  made.className = look.trim();
  made.textContent = text ?? "";
  return made;
}

/** @param {string} tag @param {string} look @param {Element[]} children */
function holding(tag, look, ...children) {
  const made = element(tag, look);
  made.append(...children);
  return made;
}

/**
 * What an element is, whatever it shows. One that holds the field which is being typed in is known
 * by that, so that it is never taken for a neighbour of its kind.
 * @param {Node} node
 */
function identity(node) {
  if (!(node instanceof HTMLElement)) return node.nodeName;
  const { kind, tap } = node.dataset;
  const typedIn = fieldOf(document.activeElement);
  if (typedIn && node.querySelector(`form[data-tap="${CSS.escape(typedIn)}"]`)) {
    return `${node.nodeName}/${kind}/around ${typedIn}`;
  }
  const which = kind === "fold" ? node.firstChild?.textContent : kind === "field" ? tap : "";
  // A banner that is new must be drawn anew, to fade in.
  const asks = node.matches(".claim") ? node.querySelector("button")?.dataset.tap : "";
  return `${node.nodeName}/${kind}/${which}/${asks}/${node.dataset.id}`;
}

/** @param {Element} shown @param {Element} wanted */
function matchChildren(shown, wanted) {
  const spare = [...shown.childNodes].map((node) => ({ node, is: identity(node) }));
  const kept = [...wanted.childNodes].map((child) => {
    const is = identity(child);
    const at = spare.findIndex((each) => each.is === is);
    return at < 0 ? child : match(spare.splice(at, 1)[0].node, child);
  });
  for (const { node } of spare) node.remove();
  kept.forEach((child, at) => {
    // Moving it would lose the focus and cut off an input method, so the others go around it.
    if (child.contains(document.activeElement)) {
      while (shown.childNodes[at] !== child) shown.append(shown.childNodes[at]);
    } else if (shown.childNodes[at] !== child) {
      shown.insertBefore(child, shown.childNodes[at] ?? null);
    }
  });
}

/** @param {Node} shown @param {Node} wanted */
function match(shown, wanted) {
  if (shown instanceof Element && wanted instanceof Element) {
    for (const name of shown.getAttributeNames()) {
      if (name !== "open" && !wanted.hasAttribute(name)) shown.removeAttribute(name);
    }
    for (const { name, value } of wanted.attributes) {
      if (name === "open" || shown.getAttribute(name) === value) continue;
      // The content security policy refuses a style that is set as an attribute.
      if (name === "style" && shown instanceof HTMLElement) shown.style.cssText = value;
      else shown.setAttribute(name, value);
    }
    matchChildren(shown, wanted);
  } else if (shown.nodeValue !== wanted.nodeValue) {
    shown.nodeValue = wanted.nodeValue;
  }
  return shown;
}
