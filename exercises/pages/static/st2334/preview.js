// Shows, under a typed field, how the server reads what is in it.

import { post } from "./requests.js";

const PAUSE_MS = 250;

export function watchPreviews(form) {
  const newest = new Map(); // For each preview, the timer of the only request that may fill it.

  function refresh(box) {
    const preview = document.getElementById(box.dataset.preview);
    clearTimeout(newest.get(preview));
    const timer = setTimeout(async () => {
      const asked = post(form.dataset.preview, { name: box.name, text: box.value });
      const html = await asked.catch(() => ""); // Better none than an old one.
      if (newest.get(preview) !== timer) return;
      preview.innerHTML = html;
      form.dispatchEvent(new Event("previewed"));
    }, PAUSE_MS);
    newest.set(preview, timer);
  }

  form.addEventListener("input", ({ target }) => target.matches(".box") && refresh(target));
  // A table's cells share one preview.
  form.addEventListener("focusin", ({ target }) => target.matches(".cells .box") && refresh(target));
}
