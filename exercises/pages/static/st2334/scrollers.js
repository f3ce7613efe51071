// Lets the keyboard reach a formula or table that is too wide for its box.

export function markScrollers() {
  for (const box of document.querySelectorAll(".formula, .scroll, .prose, pre")) {
    const tooTall = box.matches(".sheet") && box.scrollHeight > box.clientHeight;
    if (tooTall || box.scrollWidth > box.clientWidth) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  }
}

new ResizeObserver(markScrollers).observe(document.body);
document.fonts.addEventListener("loadingdone", markScrollers);
