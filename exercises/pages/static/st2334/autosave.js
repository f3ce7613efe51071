// Sends each edited part until the server has it. What is unsent is also kept in the browser, so
// it survives a reload. An edit is stamped with the time it was typed, and the highest stamp
// stands, so requests may arrive late, twice or out of order. In a part with several boxes, each
// box is saved by itself, so that two tabs can each fill in some.

import { fill, stored, valuesOf } from "./fields.js";
import { Busy, NoAccess, post, SignedOut } from "./requests.js";

const PAUSE_MS = 500; // From an edit to its request, however long the typing goes on.
const RETRY_MS = [1000, 2000, 4000];

const FAILURES = [[SignedOut, "signed-out"], [NoAccess, "no-access"], [Busy, "busy"], [Object, "offline"]];

// What is saved as one, each with its `key` and its newest `stamp`: a part, or each of its boxes.
function listUnits(part) {
  const stamps = part.dataset.fieldStamps?.split(" ");
  if (!stamps) return [part];
  const boxes = [...part.querySelectorAll(".box")];
  boxes.forEach((box, index) => Object.assign(box.dataset, { key: `${part.dataset.key}-${index}`, stamp: stamps[index] }));
  return boxes;
}

export class Autosave {
  unsent = new Map(); // By unit: {stamp, values}.
  failure = null; // One of FAILURES, after a request that failed.
  #form; #units; #clock; #onChange; #timer;
  #failures = 0;

  // `onChange(reply)` is called whenever the state may have changed, with the reply if one came.
  constructor(form, clock, onChange) {
    [this.#form, this.#clock, this.#onChange] = [form, clock, onChange];
    this.#units = [...form.querySelectorAll(".part")].flatMap(listUnits);
    for (const unit of this.#units) {
      const edit = stored((store) => JSON.parse(store.getItem(this.#key(unit))));
      if (edit?.stamp > unit.dataset.stamp) {
        fill(unit, edit.values);
        unit.closest(".part").querySelectorAll(".preview").forEach((preview) => preview.replaceChildren());
        this.#keep(unit, edit);
      } else if (edit) this.#forget(unit, edit);
    }
  }

  // `field` is the one that was edited.
  note(field) {
    const unit = field.closest("[data-key]");
    const stamp = Math.max(this.#clock.now, Number(unit.dataset.stamp) + 1);
    this.#keep(unit, { stamp, values: valuesOf(unit) });
    this.#onChange();
  }

  // Whether the stamps of a reply tell of an edit that was made elsewhere.
  isBehind(stamps = {}) {
    return this.#units.some(({ dataset }) => stamps[dataset.key] > dataset.stamp);
  }

  // With `sync`, the reply also has every unit's newest stamp.
  async send({ sync = false } = {}) {
    clearTimeout(this.#timer);
    this.#timer = null;
    const edits = [...this.unsent];
    const fields = edits.flatMap(([unit, { stamp, values }]) => [...values, [`stamp-${unit.dataset.key}`, stamp]]);
    if (sync || this.failure) fields.push(["sync", "yes"]);
    let reply;
    try {
      reply = JSON.parse(await post(this.#form.dataset.save, fields, { keepalive: true }));
      this.#clock.set(reply.now);
      [this.failure, this.#failures] = [null, 0];
      for (const [unit, edit] of edits) {
        if (reply.saved === edits.length) this.#forget(unit, edit);
        else if (!reply.running) continue;
        else if (edit.stamp > reply.now) this.#keep(unit, { stamp: reply.now, values: valuesOf(unit) });
        else this.#sendIn(RETRY_MS[0]);
      }
    } catch (error) {
      this.failure = FAILURES.find(([kind]) => error instanceof kind)[1];
      this.#sendIn((RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1)) * (0.5 + Math.random() / 2));
    }
    this.#onChange(reply);
  }

  #key(unit) {
    return `${this.#form.dataset.store} ${unit.dataset.key}`;
  }

  #keep(unit, edit) {
    unit.dataset.stamp = edit.stamp;
    this.unsent.set(unit, edit);
    stored((store) => store.setItem(this.#key(unit), JSON.stringify(edit)));
    this.#sendIn(PAUSE_MS);
  }

  // Unless it has been edited again since, here or in another tab.
  #forget(unit, edit) {
    if (this.unsent.get(unit) === edit) this.unsent.delete(unit);
    stored((store) => {
      if (JSON.parse(store.getItem(this.#key(unit)))?.stamp <= edit.stamp) store.removeItem(this.#key(unit));
    });
  }

  #sendIn(ms) {
    this.#timer ??= setTimeout(() => this.send(), ms);
  }
}
