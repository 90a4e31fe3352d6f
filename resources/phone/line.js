// The line to the laptop. A locked phone's stream dies without an error, so silence ends it too.

const SILENCE_MS = 10_000;
const RETRY_MS = 1000;
// A tap that is older than this would come as a surprise.
const TAP_MS = 12_000;
const ONE_TRY_MS = 3000;

/**
 * @typedef {object} Listener
 * @property {(page: any) => void} page
 * @property {(pictures: Record<string, string>) => void} art
 * @property {(text: string) => void} clock
 * @property {(state: "open" | "lost" | "moved") => void} state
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
    /** @type {EventSource | undefined} */
    this.source = undefined;
  }

  async open() {
    const attempt = ++this.attempt;
    this.source?.close();
    this.moved = false;
    this.expect(SILENCE_MS);
    const hello = await post("/hello", { secret: this.secret });
    if (attempt !== this.attempt) return;
    if (!hello) return this.lose();
    this.secret = "";
    if (!hello.known) this.listener.oldLink();
    const source = new EventSource(`/events?lang=${this.language}`);
    this.source = source;
    source.onerror = () => this.lose();
    for (const name of ["page", "art", "clock", "beat", "moved"]) {
      source.addEventListener(name, (event) => this.hear(name, JSON.parse(event.data)));
    }
  }

  /** @param {string} name @param {any} data */
  hear(name, data) {
    if (name === "moved") {
      this.source?.close();
      clearTimeout(this.timer);
      this.moved = true;
      return this.listener.state("moved");
    }
    this.expect(SILENCE_MS);
    if (name === "page") this.listener.page(data);
    if (name === "art") this.listener.art(data);
    if (name === "clock") this.listener.clock(data);
    this.listener.state("open");
  }

  lose() {
    this.source?.close();
    this.listener.state("lost");
    this.expect(RETRY_MS);
  }

  /** @param {number} within */
  expect(within) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.listener.state("lost");
      this.open();
    }, within);
  }

  /**
   * It is sent until the laptop has answered, which takes a repeat for what it is.
   * @param {string} key @param {string} name @param {string} value
   * @returns {Promise<Reply | undefined>}
   */
  async tap(key, name, value) {
    // Plain HTTP has no randomUUID.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    for (const until = Date.now() + TAP_MS; Date.now() < until; ) {
      const reply = await post("/tap", { id, key, name, value });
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
