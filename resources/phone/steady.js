// Within a step, the tiles stay under the thumb whatever grows or shrinks around them.

const TILES = ":scope > :is(.seats, .teams, .count:not(.setting), .options)";

export class Steady {
  /** @param {HTMLElement} body The part that scrolls. */
  constructor(body) {
    this.body = body;
    // In pixels: how far the tiles would have moved down in this step, and the blank above them.
    this.drift = 0;
    this.blank = 0;
  }

  /** @param {() => void} redraw */
  through(redraw) {
    const { body } = this;
    const tiles = [...body.querySelectorAll(TILES)].find((each) =>
      each.querySelector("[data-tap]"),
    );
    if (!tiles) return redraw();
    const place = () => tiles.getBoundingClientRect().top + body.scrollTop;
    const before = place();
    // An iPhone scrolls past either end, and springs back.
    const scrolled = Math.max(0, Math.min(body.scrollTop, body.scrollHeight - body.clientHeight));
    redraw();
    if (!tiles.isConnected) return;
    const moved = place() - before;
    if (Math.abs(moved) < 0.1) return this.makeRoom(this.blank, scrolled);
    this.drift += moved;
    // Scrolling makes up for it as far as it can, by whole pixels, and the blank for the rest.
    const wanted = scrolled + moved - this.blank;
    const scroll = Math.max(0, Math.ceil(wanted));
    this.makeRoom(scroll - wanted, scroll);
  }

  /** A new step is laid out afresh. */
  release() {
    const scrolled = this.body.scrollTop - this.blank - this.drift;
    this.drift = 0;
    this.makeRoom(0, 0);
    this.body.scrollTop = scrolled;
  }

  /** @param {number} blank @param {number} scroll */
  makeRoom(blank, scroll) {
    const { body } = this;
    this.blank = blank;
    body.style.setProperty("--blank", `${blank}px`);
    body.style.setProperty("--reach", `${scroll && scroll + body.clientHeight}px`);
    // Setting it needlessly would stop a swipe.
    if (Math.abs(body.scrollTop - scroll) >= 0.5) body.scrollTop = scroll;
  }
}
