// The line to the laptop. A locked phone's stream dies without an error, so silence ends it too.

const SILENCE_MS = 10_000;
const RETRY_MS = 1000;
// After so long, the laptop has probably gone to another address.
const ASTRAY_MS = 20_000;
// The laptop takes a phone for gone unless it hears from it. See GONE in limits.py.
const ALIVE_MS = 5000;
// A tap that is older than this would come as a surprise.
const TAP_MS = 12_000;
const ONE_TRY_MS = 3000;
// So many digests fit in a request's first line.
const PICTURES_NAMED = 400;

/** @typedef {"open" | "lost" | "astray" | "moved" | "no-cookies"} State */

/**
 * @typedef {object} Listener
 * @property {(page: any) => void} page
 * @property {(art: string, source: string) => void} art
 * @property {(text: string) => void} clock
 * @property {(state: State) => void} state
 * @property {() => void} oldLink
 */

/** @typedef {{key: string, said: string, late: boolean}} Reply */

export class Line {
  /** @param {Listener} listener @param {string} language */
  constructor(listener, language) {
    this.listener = listener;
    this.language = language;
    this.secret = "";
    this.moved = false;
    this.attempt = 0;
    this.timer = 0;
    this.lostAt = 0;
    this.aliveAt = 0;
    /** Own cards' pictures, by digest. @type {Map<string, string>} */
    this.pictures = new Map();
    /** @type {EventSource | undefined} */
    this.source = undefined;
  }

  async open() {
    this.close();
    const { attempt } = this;
    this.moved = false;
    this.expect(SILENCE_MS);
    const hello = await this.greet();
    if (attempt !== this.attempt) return;
    if (!hello) return this.lose();
    if (!hello.cookie) {
      this.listener.state("no-cookies");
      return this.after(ONE_TRY_MS, () => this.open());
    }
    this.secret = "";
    if (!hello.known) this.listener.oldLink();
    const has = [...this.pictures.keys()].slice(-PICTURES_NAMED).join(".");
    const source = new EventSource(`/events?lang=${this.language}&has=${has}`);
    this.source = source;
    this.aliveAt = performance.now();
    source.onerror = () => this.lose();
    for (const name of ["page", "picture", "art", "clock", "beat", "moved"]) {
      source.addEventListener(name, (event) => this.hear(name, JSON.parse(event.data)));
    }
  }

  close() {
    this.attempt++;
    this.source?.close();
    clearTimeout(this.timer);
  }

  /**
   * A first hello is given the cookie, and a second shows whether it stuck. The moderator's
   * secret waits for that, or the remote would go to a cookie that nobody has.
   * @returns {Promise<{cookie: boolean, known: boolean} | undefined>}
   */
  async greet() {
    let hello = await post("/hello", {});
    if (hello && !hello.cookie) hello = await post("/hello", {});
    return hello?.cookie && this.secret ? post("/hello", { secret: this.secret }) : hello;
  }

  /** @param {string} name @param {any} data */
  hear(name, data) {
    if (name === "moved") {
      this.close();
      this.moved = true;
      return this.listener.state("moved");
    }
    this.lostAt = 0;
    this.expect(SILENCE_MS);
    this.showAlive();
    if (name === "page") this.listener.page(data);
    if (name === "clock") this.listener.clock(data);
    if (name === "picture") this.pictures.set(data.digest, data.source);
    if (name === "art") {
      for (const art in data) this.listener.art(art, this.pictures.get(data[art]) ?? "");
    }
    this.listener.state("open");
  }

  /** It answers what it hears, so a phone that hears nothing counts as gone too. */
  async showAlive() {
    if (performance.now() - this.aliveAt < ALIVE_MS) return;
    this.aliveAt = performance.now();
    if (!(await post("/alive", {}))) this.aliveAt = -ALIVE_MS;
  }

  lose() {
    this.source?.close();
    this.showLost();
    this.expect(RETRY_MS);
  }

  showLost() {
    this.lostAt ||= Date.now();
    this.listener.state(Date.now() - this.lostAt < ASTRAY_MS ? "lost" : "astray");
  }

  /** @param {number} within */
  expect(within) {
    this.after(within, () => {
      this.showLost();
      this.open();
    });
  }

  /** @param {number} wait @param {() => void} action */
  after(wait, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, wait);
  }

  /**
   * It is sent until the laptop has answered, which takes a repeat for what it is.
   * @param {{key: string, name: string, value: string}} tap @param {number} madeAt
   * @returns {Promise<Reply | undefined>}
   */
  async tap(tap, madeAt) {
    // Plain HTTP has no randomUUID.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    while (Date.now() < madeAt + TAP_MS) {
      const reply = await post("/tap", { id, ...tap });
      if (reply) return reply;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS / 2));
    }
  }
}

/** @param {string} path @param {object} body @returns {Promise<any>} */
async function post(path, body) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), ONE_TRY_MS);
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: patience.signal,
    });
    return await response.json();
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}
