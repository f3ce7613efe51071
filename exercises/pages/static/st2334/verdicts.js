// What practice and homework both do once a part's verdict has come.

// On a phone the verdict is often below the fold. Someone who has moved on is left where they are.
export function revealVerdict(part) {
  const { top, bottom } = part.getBoundingClientRect();
  const current = document.activeElement.closest(".part") ?? part;
  if (current !== part || bottom < 0 || top > innerHeight) return;
  for (const selector of [".feedback .why", ".feedback .verdict"]) {
    part.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  }
}

// A new answer can outdate what is said of the later parts that followed the old one.
export function refreshRemarks(page) {
  for (const remark of document.querySelectorAll(".part .followed")) {
    const fresh = page.getElementById(remark.closest(".part").id)?.querySelector(".followed");
    if (fresh && fresh.innerHTML !== remark.innerHTML) remark.replaceWith(fresh);
  }
}
