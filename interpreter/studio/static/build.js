// A panel of the Build tab is drawn anew after each choice. The focus then goes to the control that took the old one's place.

let buildFocus = null;

const FOCUSABLE = ".build :is(button, [tabindex='0'])";
const buildName = (control) => `${control.closest("[role=group]")?.ariaLabel} ${control.ariaLabel ?? control.closest(".q-field")?.querySelector(".q-field__label")?.textContent ?? control.textContent}`;

addEventListener("focusin", ({ target }) => {
  const control = target.closest(FOCUSABLE);
  if (control) buildFocus = { control, name: buildName(control) };
  else if (!target.closest(".q-menu")) buildFocus = null;
});

new MutationObserver(() => {
  if (!buildFocus || buildFocus.control.isConnected || document.activeElement !== document.body) return;
  const namesake = [...document.querySelectorAll(FOCUSABLE)].find((control) => buildName(control) === buildFocus.name);
  (namesake ?? document.querySelector(".build-panel"))?.focus({ preventScroll: true });
}).observe(document.documentElement, { childList: true, subtree: true });
