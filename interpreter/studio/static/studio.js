// What holds on every page: the key leaves the address, Enter submits a dialog, and the focus comes back after one.

if (/[?&]key=/.test(location.search)) {
  history.replaceState(null, "", location.pathname + location.search.replace(/[?&]key=[^&]*/, "").replace(/^&/, "?"));
}

addEventListener("keydown", (event) => {
  const field = event.target.closest?.(".dialog :is(.q-input input, .one-line textarea, textarea.one-line)");
  if (event.key !== "Enter" || event.isComposing || !field) return;
  event.preventDefault();
  field.closest(".dialog").querySelector(".button.main")?.click();
});

let lastFocused = null;

addEventListener("focusin", ({ target }) => {
  if (!target.closest(".q-dialog, .q-menu")) lastFocused = target.closest("[data-square], [data-hand]") ? target.closest(".board-view") : target.closest("button, a, [tabindex='0']") ?? lastFocused;
});

// The button that opened the dialog may have been drawn anew meanwhile.
function restoreFocus() {
  // Quasar may hand the focus back to an unseen helper inside that button.
  const isBack = document.activeElement.closest(".view, .top") && !document.activeElement.matches(".q-focus-helper");
  if (document.querySelector(".q-dialog:focus-within") || isBack) return;
  const namesake = [...document.querySelectorAll(".view button")].find((button) => button.textContent === lastFocused?.textContent);
  const place = lastFocused?.isConnected ? lastFocused : namesake ?? document.querySelector(".board-view") ?? document.querySelector(".view button");
  (place?.querySelector(":is([data-square], [data-hand])[tabindex='0']") ?? place)?.focus({ preventScroll: true });
}

// In the manual. With null it stays where it is. The page may still be on its way from the studio.
function showSection(anchor, tries = 30) {
  requestAnimationFrame(() => {
    const body = document.querySelector(".manual:not(.hidden) .manual-body");
    const headings = [...(body?.querySelectorAll("[data-anchor]") ?? [])];
    const heading = headings.find((each) => each.dataset.anchor === anchor);
    if ((!body || (anchor && !heading) || document.querySelector(".q-menu")) && tries) return showSection(anchor, tries - 1);
    if (anchor !== null) body.scrollTop = heading ? heading.offsetTop - 8 : 0;
    body.closest(".manual").scrollIntoView({ block: "nearest" });
    (heading ?? body).focus({ preventScroll: true });
  });
}
