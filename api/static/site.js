// Conveniences only: every page is complete without this file.
"use strict";

const REFRESH_MS = 2000;

// Put the server's reason in the place of a picture whose file has gone or changed.
async function explain(picture) {
  const note = document.createElement("span");
  note.className = "no-picture";
  note.textContent = "No picture";
  picture.replaceWith(note);
  const response = await fetch(picture.src);
  if (response.status !== 410) return;
  const problem = await response.json();
  note.textContent = picture.dataset.picture ? problem.error : `File ${problem.source}`;
}

for (const picture of document.querySelectorAll("[data-picture]")) {
  if (picture.complete && !picture.naturalWidth) explain(picture);
  else picture.addEventListener("error", () => explain(picture));
}

// Fetch the page again and swap in its live part, keeping the keyboard's place.
async function refresh(live) {
  try {
    if (!document.hidden && document.getSelection().isCollapsed) {
      const response = await fetch(location.origin + location.pathname + location.search);
      if (!response.ok) throw new Error(response.statusText);
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      const fresh = page.querySelector("[data-live]");
      if (!fresh) return location.reload(); // The run is over.
      if (fresh.innerHTML !== live.innerHTML) {
        const focused = document.activeElement.id;
        live.replaceChildren(...fresh.childNodes);
        document.getElementById(focused)?.focus({ preventScroll: true });
      }
      live.classList.remove("stale");
    }
  } catch {
    live.classList.add("stale");
  }
  setTimeout(refresh, REFRESH_MS, live);
}

for (const live of document.querySelectorAll("[data-live]")) setTimeout(refresh, REFRESH_MS, live);

// Digits typed after a Persian letter would be drawn to its left. A mark keeps the plate's order.
const markOrder = (text) => text.replace(/([\u0620-\u064a\u067e-\u06d3])(?=[\s\p{Nd}?*])/gu, "$1\u200e");

const plate = document.querySelector(".search [name=plate]");
plate?.addEventListener("input", (event) => {
  if (event.isComposing || !event.inputType?.startsWith("insert")) return;
  const caret = markOrder(plate.value.slice(0, plate.selectionStart)).length;
  plate.value = markOrder(plate.value);
  plate.setSelectionRange(caret, caret);
});

// The API's forms: fill in the path, and leave out blank parameters.
for (const form of document.querySelectorAll("[data-try]")) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    const path = form.getAttribute("action").replace("{id}", encodeURIComponent(query.get("id")));
    query.delete("id");
    location.assign(query.size ? `${path}?${query}` : path);
  });
}
