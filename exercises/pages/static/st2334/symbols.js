// The row of symbols under a typed field. A press types at the caret and leaves the keyboard up.

const lastUsed = new WeakMap(); // For each row, the box that last had the focus.

document.addEventListener("focusin", ({ target }) => {
  const row = target.matches(".box") && target.closest("fieldset")?.querySelector(".symbols");
  if (row) lastUsed.set(row, target);
});

document.addEventListener("mousedown", (event) => {
  if (event.target.closest(".symbols")) event.preventDefault();
});

document.addEventListener("click", ({ target }) => {
  if (!target.matches(".symbols button")) return;
  const row = target.parentElement;
  const box = lastUsed.get(row) ?? row.closest("fieldset").querySelector(".box");
  if (!lastUsed.has(row)) box.selectionStart = box.value.length;
  box.focus({ preventScroll: true });
  box.setRangeText(target.dataset.types, box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
});
