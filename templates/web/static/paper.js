// The screens of scanned answers. Enter saves a row and moves on, without waiting for the reply.

const UNREAD = "?";
const UNSAVED = "Not saved: exgen is not answering. Press Enter here to try again.";
const screen = document.getElementById("paper");
const finish = document.getElementById("finish");
const whole = document.getElementById("whole");
const rows = [...screen.querySelectorAll("[data-subject]")];
const inputOf = (row) => row.querySelector("input");

const unsent = new Map(); // each row's edit
let sending = null;

function editOf(row, text) {
  const [subject, { column }] = [JSON.parse(row.dataset.subject), row.dataset];
  if (column === "mark") return { subject, mark: text, read_as: "" };
  if (column === "name") return { subject, read_as: text };
  return { subject, mark: "", read_as: text || "blank" };
}

// A name that is typed in full is as good as picked, unless two on the list have it.
function completeName(input) {
  const typed = input.value.trim().toLowerCase();
  const found = [...input.list.options].filter((one) => one.dataset.name.toLowerCase() === typed);
  if (found.length === 1) input.value = found[0].value;
}

function save(row) {
  const input = inputOf(row);
  if (input.list) completeName(input);
  const text = input.value.trim();
  // Nothing typed for a missing page, a drawing or a name is no decision.
  const isReading = row.dataset.column === "read_as" && row.querySelector("[data-page]");
  const isDue = input.value !== input.defaultValue || ((text || isReading) && "open" in row.dataset);
  if (!isDue || text.includes(UNREAD)) return;
  input.defaultValue = input.value;
  delete row.dataset.open;
  row.querySelector("output").textContent = "Saving…";
  unsent.set(row, editOf(row, text));
  sending ??= send();
}

async function send() {
  while (unsent.size) {
    const batch = new Map(unsent);
    unsent.clear();
    const body = new URLSearchParams({ edits: JSON.stringify([...batch.values()]) });
    const reply = await fetch(screen.dataset.address, { method: "POST", body })
      .then((response) => response.json())
      .catch(() => ({ error: UNSAVED }));
    for (const row of rows.filter((one) => !unsent.has(one))) show(row, reply, batch.has(row));
    count();
  }
  sending = null;
}

function show(row, { outcomes, error }, wasSent) {
  const output = row.querySelector("output");
  const outcome = outcomes?.[row.dataset.identity];
  if (outcome !== undefined && (wasSent || !output.querySelector(".error"))) output.innerHTML = outcome;
  else if (wasSent && error) {
    output.innerHTML = '<span class="error" data-open></span>';
    output.firstChild.textContent = error;
  } else if (wasSent) output.textContent = "Saved";
  if (output.querySelector("[data-open]")) row.dataset.open = "";
}

function count() {
  const left = rows.filter((row) => "open" in row.dataset).length;
  document.getElementById("left").textContent = left ? `${left} left` : "Nothing is left here";
}

// Selects what there is to type over: the next gap in a reading, or else all of it.
function select(input) {
  const gap = input.value.indexOf(UNREAD);
  const isLetter = input.value.startsWith(`${UNREAD} =`); // then the whole line is to be typed
  if (gap < 0 || isLetter) input.select();
  else input.setSelectionRange(gap, gap + 1);
}

function visit(row) {
  if (!row) return finish.querySelector("button").focus();
  inputOf(row).focus({ preventScroll: true });
  select(inputOf(row));
  row.scrollIntoView({ block: "center" });
}

function showPage(row) {
  const page = row.querySelector("[data-page]")?.dataset.page;
  if (!page) return;
  whole.querySelector("img").src = page;
  whole.showModal();
}

screen.addEventListener("keydown", (event) => {
  const { key, target: input } = event;
  const row = input.closest("[data-subject]");
  if (!row || !input.matches("input") || event.isComposing) return;
  const step = input.list ? 0 : { ArrowDown: 1, ArrowUp: -1 }[key];
  const place = rows.indexOf(row);
  if (key === "?") showPage(row);
  else if (step) visit(rows[Math.max(0, place + step)]);
  else if (key !== "Enter") return;
  else if (input.value.includes(UNREAD)) select(input);
  else {
    save(row);
    count();
    visit(rows[place + 1]);
  }
  event.preventDefault();
  event.stopPropagation();
});

screen.addEventListener("change", ({ target }) => save(target.closest("[data-subject]")));
screen.addEventListener("click", ({ target }) => target.closest("[data-page]") && showPage(target.closest("li")));
whole.addEventListener("click", () => whole.close());
whole.addEventListener("keydown", (event) => {
  if (event.key !== "?") return;
  event.preventDefault();
  whole.close();
});

// Marking waits for the last reply, and for anything that the reply refused.
finish.addEventListener("submit", async (event) => {
  if (!sending) return;
  event.preventDefault();
  event.stopPropagation();
  await sending;
  const refused = rows.find((row) => row.querySelector("output .error"));
  if (refused) visit(refused);
  else finish.requestSubmit(event.submitter);
});
addEventListener("beforeunload", (event) => sending && event.preventDefault());

count();
const first = rows.find((row) => "open" in row.dataset);
if (first) visit(first);
