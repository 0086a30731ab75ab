// The grid of answers: arrow keys, rows pasted from a spreadsheet, and what a cell held at first.

const table = document.querySelector(".cells table");
const cells = [...table.tBodies[0].rows].map((row) => [...row.querySelectorAll("input")]);
const headings = [...table.tHead.rows[0].cells].map((cell) => cell.dataset.heading);
const about = document.getElementById("about-cell");
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const placeOf = (field) => [field.closest("tr").sectionRowIndex, field.closest("td").cellIndex];
const announce = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));

function describe(field) {
  const { place } = field.closest("tr").dataset;
  const { original } = field.dataset;
  const isCorrected = field.parentElement.classList.contains("corrected");
  const said = original ? `“${original}”` : "nothing";
  about.textContent = isCorrected ? `${place ?? "What you typed"} has ${said} here.` : place ? `From ${place}.` : "";
}

table.addEventListener("focusin", ({ target }) => {
  describe(target);
  target.scrollIntoView({ block: "nearest", inline: "nearest" }); // out from under the names
});

table.addEventListener("input", ({ target: field }) => {
  const { original } = field.dataset;
  field.parentElement.classList.remove("waiting");
  field.parentElement.classList.toggle("corrected", original !== undefined && original !== field.value);
  describe(field);
});

table.addEventListener("focusout", ({ target: field }) => {
  if ("whole" in field.dataset && field.value !== field.defaultValue) announce(field);
});

// Left and right leave a cell only from that end of its text, or while all of it is selected.
table.addEventListener("keydown", (event) => {
  const { target: field, key } = event;
  if (key === "F2") field.setSelectionRange(field.value.length, field.value.length);
  if (!STEPS[key] || event.shiftKey || event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
  const [down, across] = STEPS[key];
  const { selectionStart: start, selectionEnd: end, value } = field;
  const isAtEnd = start === end && start === (across < 0 ? 0 : value.length) && !event.repeat;
  if (across && !isAtEnd && end - start < value.length) return;
  const [row, column] = placeOf(field);
  const next = cells[row + down]?.[column + across];
  if (!next) return;
  event.preventDefault();
  next.focus({ preventScroll: true });
  next.select();
});

// A spreadsheet puts tabs between cells, and quotes around one that holds a tab or a new line.
function rowsIn(text) {
  const rows = [[]];
  for (const [, quoted, plain, end] of `${text}\n`.matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))([\t\n])/g)) {
    rows.at(-1).push((quoted?.replaceAll('""', '"') ?? plain).replace(/\s+/g, " ").trim());
    if (end === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}

function misfit(rows, top, left) {
  const [height, width] = [cells.length - top, headings.length - left];
  const widest = Math.max(...rows.map((row) => row.findLastIndex(Boolean) + 1));
  if (rows.length > height) return `it has ${rows.length} rows, and this page has room for ${height} from here`;
  if (widest > width) return `it has ${widest} columns, and there is room for ${width} from here`;
  for (const [down, row] of rows.entries()) {
    for (const [across, field] of cells[top + down].slice(left, left + row.length).entries()) {
      if (row[across] !== field.value && (field.readOnly || "whole" in field.dataset)) {
        return `it would change ${field.ariaLabel}, which came from a file. Check that the rows are in this order`;
      }
    }
  }
  return "";
}

table.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text/plain").replace(/\r\n?/g, "\n").replace(/\n$/, "");
  if (!/[\t\n]/.test(text)) return;
  event.preventDefault();
  const [top, left] = placeOf(event.target);
  const rows = rowsIn(text);
  const isHeading = (cell, across) => cell.toLowerCase() === headings[left + across];
  if (rows[0].length > 1 && rows[0].every(isHeading) && rows[0].some(isNaN)) rows.shift();
  document.getElementById("complaint")?.remove();
  const fault = misfit(rows, top, left);
  if (fault) {
    const textContent = `Nothing was pasted: ${fault}.`;
    const message = { id: "complaint", className: "error", role: "alert", textContent };
    about.closest("[data-errors]").append(Object.assign(document.createElement("p"), message));
    return;
  }
  for (const [down, row] of rows.entries()) {
    for (const [across, field] of cells[top + down].slice(left, left + row.length).entries()) {
      if (field.value === row[across]) continue;
      field.value = row[across];
      announce(field);
    }
  }
  about.textContent = `Pasted ${rows.length} ${rows.length === 1 ? "row" : "rows"}.`;
});
