// Checks an answer in place. The form works without this, by loading the page again.

import { enhanceOrder } from "./order.js";
import { watchPreviews } from "./preview.js";
import { post, SignedOut } from "./requests.js";

const form = document.getElementById("answers");

const NOT_SENT = "No reply came. Check your connection, then press Check again.";
const SIGNED_OUT = `You have been signed out. <a href="/" target="_blank">Sign in again</a>
  in a new tab, then come back and press Check.`;

function enhance() {
  for (const field of document.querySelectorAll(".order")) enhanceOrder(field);
}

function valuesIn(part) {
  const fields = [...part.querySelectorAll("fieldset :is(input, select)")];
  return JSON.stringify(fields.map((field) => [field.name, field.value, field.checked]).sort());
}

// One at a time and in order, because a part may follow through from the one sent before it.
let queue = Promise.resolve();

function check(part) {
  if (part.ariaBusy === "true") return;
  part.ariaBusy = "true";
  const fields = new FormData(form);
  fields.set("check", part.querySelector(".check").value);
  const sent = valuesIn(part);
  queue = queue.then(async () => {
    try {
      const html = await post(form.getAttribute("action"), fields);
      part.ariaBusy = null;
      show(part, new DOMParser().parseFromString(html, "text/html"));
      part.classList.toggle("edited", valuesIn(part) !== sent);
    } catch (error) {
      part.ariaBusy = null;
      showFailure(part, error instanceof SignedOut ? SIGNED_OUT : NOT_SENT);
    }
  });
}

// Fields are left alone, so that the caret and a phone's keyboard stay where they are.
function show(part, page) {
  const fresh = page.getElementById(part.id);
  if (page.getElementById("solution")) {
    document.querySelector("main").replaceWith(page.querySelector("main"));
    enhance();
    Object.assign(fresh, { tabIndex: -1 }).focus({ preventScroll: true });
    return;
  }
  part.dataset.state = fresh.dataset.state;
  part.querySelector("[data-token]").value = fresh.querySelector("[data-token]").value;
  const regions = ".feedback, .cell-verdict";
  const sources = fresh.querySelectorAll(regions);
  part.querySelectorAll(regions).forEach((region, index) => {
    region.replaceChildren(...sources[index].childNodes);
  });
  document.getElementById("ending").replaceWith(page.getElementById("ending"));
}

function showFailure(part, message) {
  part.dataset.state = "invalid";
  part.classList.remove("edited");
  part.querySelector(".feedback").innerHTML = `
    <p class="verdict"><span class="sign" aria-hidden="true">!</span> <strong>Not marked</strong></p>
    <div class="why">${message}</div>`;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  // Enter presses the form's first button, which belongs to no part.
  const part = event.submitter?.closest(".part") ?? document.activeElement.closest(".part");
  if (part) check(part);
});
form.addEventListener("input", ({ target }) => target.closest(".part").classList.add("edited"));

watchPreviews(form);
enhance();
