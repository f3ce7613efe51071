// Building a proof with buttons, which work alike by keyboard, mouse and touch.
// The menus that a page without JavaScript shows are hidden, and still carry the answer.

const FRAME = `
  <h3>Your order</h3>
  <ol class="steps proof"></ol>
  <p class="help if-empty">Add steps from the list below.</p>
  <div class="spare"><h3>Steps to choose from</h3><ul class="steps"></ul></div>
  <p class="unseen" role="status"></p>`;

const MOVES = `
  <button type="button" data-move="up" aria-label="Move up">↑</button>
  <button type="button" data-move="down" aria-label="Move down">↓</button>
  <button type="button" data-move="remove" aria-label="Remove">✕</button>
  <button type="button" data-move="add">Add</button>`;

const menuOf = (step) => step.querySelector("select");

export function enhanceOrder(field) {
  const steps = [...field.querySelectorAll(".step")];
  const chosen = steps.filter((step) => menuOf(step).value);
  chosen.sort((a, b) => menuOf(a).value - menuOf(b).value);
  const spare = () => steps.filter((step) => !chosen.includes(step));

  field.innerHTML = FRAME;
  for (const step of steps) {
    menuOf(step).hidden = true;
    step.insertAdjacentHTML("beforeend", `<span class="moves">${MOVES}</span>`);
    for (const button of step.querySelectorAll("button")) {
      button.setAttribute("aria-describedby", step.querySelector(".prose").id);
      button.addEventListener("click", () => move(step, button));
    }
  }

  function draw() {
    field.querySelector(".proof").replaceChildren(...chosen);
    field.querySelector(".spare .steps").replaceChildren(...spare());
    for (const step of steps) {
      const place = chosen.indexOf(step) + 1;
      menuOf(step).value = place || "";
      const [up, down, remove, add] = step.querySelectorAll("button");
      up.hidden = down.hidden = remove.hidden = !place;
      add.hidden = Boolean(place);
      up.disabled = place === 1;
      down.disabled = place === chosen.length;
    }
  }

  function move(step, button) {
    const kind = button.dataset.move;
    const from = chosen.indexOf(step);
    const amongSpare = spare().indexOf(step);
    if (kind === "add") chosen.push(step);
    else chosen.splice(from, 1);
    if (kind === "up") chosen.splice(from - 1, 0, step);
    if (kind === "down") chosen.splice(from + 1, 0, step);
    draw();

    // After adding, stay among the spare steps, ready for the next.
    const next = kind === "add" ? (spare()[amongSpare] ?? spare().at(-1) ?? step) : step;
    const usable = [...next.querySelectorAll("button:enabled:not([hidden])")];
    (usable.includes(button) ? button : usable[0]).focus();
    field.querySelector("[role=status]").textContent =
      kind === "remove" ? "Step removed." : `Now step ${menuOf(step).value} of ${chosen.length}.`;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  draw();
}
