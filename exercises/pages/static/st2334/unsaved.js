// On a page of several forms, one form's button must not silently throw away edits in another.

const edited = new Set();

document.addEventListener("input", ({ target }) => {
  if (target.form?.method === "post") edited.add(target.form);
});

document.addEventListener("submit", (event) => {
  const other = [...edited].find((form) => form !== event.target && form.isConnected);
  if (!other || confirm("This button does not save your edit elsewhere on the page. Go on without it?")) return;
  event.preventDefault();
  other.scrollIntoView({ block: "center" });
});
