// A table's reading: each control names its action, which a hidden button posts with the form.

const PAUSE = 150; // shorter than app.js's, so that a preview follows the reading
const timers = new Map();

function ask(reading, action) {
  const button = reading.querySelector("[data-asks]");
  button.value = action;
  button.click();
}

function correct(control, action) {
  const reading = control.closest("[data-reading]");
  ask(reading, action);
  // The control may not be there afterwards, and the keyboard must not lose its place.
  new MutationObserver((_, watching) => {
    watching.disconnect();
    if (document.activeElement !== document.body) return;
    const near = [reading.querySelector(".frame"), reading.parentElement.querySelector("textarea")];
    near.find((one) => one?.offsetParent)?.focus({ preventScroll: true });
  }).observe(reading, { childList: true, subtree: true });
  if (/^(page|only)/.test(action)) reading.querySelector(".frame").scrollTop = 0;
  else reading.querySelector("[type=hidden]").dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-action]");
  if (button) correct(button, button.dataset.action);
});

// An arrow key changes a closed list at each step, and a role taken in passing would leave
// another column without it. So that choice waits for Enter, or for the list to be left.
let isStepping = false;
let chosen;

function settle() {
  if (chosen?.isConnected) correct(chosen, `${chosen.dataset.action}:${chosen.value}`);
  chosen = null;
}

document.addEventListener("keydown", (event) => {
  isStepping = event.key.startsWith("Arrow");
  if (event.key !== "Enter" || !chosen) return;
  event.preventDefault();
  settle();
});
document.addEventListener("pointerdown", () => (isStepping = false));
document.addEventListener("focusout", settle);
document.addEventListener("change", ({ target }) => {
  if (!target.matches("select[data-action]")) return;
  chosen = target;
  if (!(isStepping && target.dataset.action.startsWith("role"))) settle();
});

document.addEventListener("input", ({ target }) => {
  const reading = target.closest("[data-table]")?.querySelector("[data-reading]");
  if (!reading || reading.contains(target)) return;
  clearTimeout(timers.get(reading));
  timers.set(reading, setTimeout(() => ask(reading, ""), PAUSE));
});

// app.js found that the chosen file has been saved again, so the app's copy must not be used.
document.addEventListener("stale", ({ target }) => {
  const reading = target.closest("[data-table]")?.querySelector("[data-reading]");
  if (reading) ask(reading, "stale");
});
