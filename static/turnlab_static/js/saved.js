// A value that outlives a reload. Where the browser forbids storage, the page works without it.

export class Saved {
  #area;
  #key;

  /** `area` is "localStorage" (shared by tabs, outlives them) or "sessionStorage" (this tab's). */
  constructor(area, key) {
    this.#area = area;
    this.#key = `turnlab:${key}`;
  }

  read(fallback) {
    try {
      return JSON.parse(window[this.#area].getItem(this.#key)) ?? fallback;
    } catch {
      return fallback;
    }
  }

  /** Writing null removes the value. */
  write(value) {
    try {
      if (value === null) window[this.#area].removeItem(this.#key);
      else window[this.#area].setItem(this.#key, JSON.stringify(value));
    } catch {
      // Storage is forbidden or full.
    }
  }
}
