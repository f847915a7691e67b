// One conversation's calls to the API. The server holds all state, so the latest turn is all there is to draw.

import { call, requestKey } from "../http.js";

const pathOf = (id) => `/api/sessions/${encodeURIComponent(id)}`;

/** The causes in their earlier order, except where one now leads another by more than the sampling error. */
export function steadied({ causes, inference: { error } }, before) {
  if (!error) return causes;
  const place = (cause) => before.causes.findIndex(({ id }) => id === cause.id) + 1 || Infinity;
  const waiting = [...causes];
  return causes.map(() => {
    // The error bounds the worst cause. Noise shrinks with the root of a smaller chance.
    const { probability } = waiting[0];
    const close = waiting.filter(
      (each) => probability - each.probability <= error * Math.min(1, 2 * probability ** 0.5),
    );
    const next = close.reduce((best, each) => (place(each) < place(best) ? each : best));
    return waiting.splice(waiting.indexOf(next), 1)[0];
  });
}

export class Session {
  busy = false;
  /** Called with the turn before, after each write. */
  onTurn = () => {};
  #failed = null;

  static async open(id, turn) {
    return new Session(...(await Promise.all([turn ?? call("GET", pathOf(id)), call("GET", `${pathOf(id)}/domain`)])));
  }

  constructor(turn, domain) {
    this.turn = turn;
    this.domain = domain;
    this.path = pathOf(turn.id);
  }

  answer(finding, state, certainty = 1, correction = false) {
    return this.#advance("POST", "/answers", { finding, state, certainty, correction });
  }

  withdraw(finding) {
    return this.#advance("DELETE", `/answers/${encodeURIComponent(finding)}`);
  }

  say(text, question) {
    return this.#advance("POST", "/messages", { text, question });
  }

  setStatus(status) {
    return this.#advance("PUT", "/status", { status });
  }

  handOver() {
    return this.#write("POST", "/handover");
  }

  async delete() {
    try {
      await this.#write("DELETE", "");
    } catch (error) {
      if (error.status !== 404) throw error; // An earlier try got through.
    }
  }

  finding(id) {
    return call("GET", `${this.path}/findings/${encodeURIComponent(id)}`);
  }

  async search(text) {
    return (await call("POST", `${this.path}/search`, { text })).findings;
  }

  async #advance(method, path, body) {
    const before = this.turn;
    this.turn = await this.#write(method, path, body);
    this.turn.causes = steadied(this.turn, before);
    this.onTurn(before);
  }

  /** Sending a failed write again reuses its key, since it may have arrived and only its answer been lost. */
  async #write(method, path, body) {
    const request = JSON.stringify([method, path, body]);
    const key = this.#failed?.request === request ? this.#failed.key : requestKey();
    this.#failed = { request, key };
    this.busy = true;
    try {
      const answer = await call(method, this.path + path, body, { key });
      this.#failed = null;
      return answer;
    } finally {
      this.busy = false;
    }
  }
}
