// Sends each edited part until the server has it. What is unsent is also kept in the browser, so
// it survives a reload. An edit is stamped with the time it was typed, and the highest stamp
// stands, so requests may arrive late, twice or out of order.

import { fill, stored, valuesOf } from "./fields.js";
import { post, SignedOut } from "./requests.js";

const PAUSE_MS = 500; // From an edit to its request, however long the typing goes on.
const RETRY_MS = [1000, 2000, 4000];

export class Autosave {
  unsent = new Map(); // By part: {stamp, values}.
  failure = null; // "signed-out" or "offline", after a request that failed.
  #form; #clock; #onChange; #timer;
  #failures = 0;

  // `onChange(reply)` is called whenever the state may have changed, with the reply if one came.
  constructor(form, clock, onChange) {
    [this.#form, this.#clock, this.#onChange] = [form, clock, onChange];
    for (const part of form.querySelectorAll(".part")) {
      const edit = stored((store) => JSON.parse(store.getItem(this.#key(part))));
      if (edit?.stamp > part.dataset.stamp) {
        fill(part, edit.values);
        part.querySelectorAll(".preview").forEach((preview) => preview.replaceChildren());
        this.#keep(part, edit);
      } else if (edit) this.#forget(part, edit);
    }
  }

  note(part) {
    const stamp = Math.max(this.#clock.now, Number(part.dataset.stamp) + 1);
    this.#keep(part, { stamp, values: valuesOf(part) });
    this.#onChange();
  }

  // With `sync`, the reply also has every part's newest stamp.
  async send({ sync = false } = {}) {
    clearTimeout(this.#timer);
    this.#timer = null;
    const edits = [...this.unsent];
    const fields = edits.flatMap(([part, { stamp, values }]) => [...values, [`stamp-${part.dataset.key}`, stamp]]);
    if (sync || this.failure) fields.push(["sync", "yes"]);
    let reply;
    try {
      reply = JSON.parse(await post(this.#form.dataset.save, fields, { keepalive: true }));
      this.#clock.set(reply.now);
      [this.failure, this.#failures] = [null, 0];
      for (const [part, edit] of edits) {
        if (reply.saved === edits.length) this.#forget(part, edit);
        else if (!reply.running) continue;
        else if (edit.stamp > reply.now) this.#keep(part, { stamp: reply.now, values: valuesOf(part) });
        else this.#sendIn(RETRY_MS[0]);
      }
    } catch (error) {
      this.failure = error instanceof SignedOut ? "signed-out" : "offline";
      this.#sendIn((RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1)) * (0.5 + Math.random() / 2));
    }
    this.#onChange(reply);
  }

  #key(part) {
    return `${this.#form.dataset.store} ${part.dataset.key}`;
  }

  #keep(part, edit) {
    part.dataset.stamp = edit.stamp;
    this.unsent.set(part, edit);
    stored((store) => store.setItem(this.#key(part), JSON.stringify(edit)));
    this.#sendIn(PAUSE_MS);
  }

  // Unless it has been edited again since, here or in another tab.
  #forget(part, edit) {
    if (this.unsent.get(part) === edit) this.unsent.delete(part);
    stored((store) => {
      if (JSON.parse(store.getItem(this.#key(part)))?.stamp <= edit.stamp) store.removeItem(this.#key(part));
    });
  }

  #sendIn(ms) {
    this.#timer ??= setTimeout(() => this.send(), ms);
  }
}
