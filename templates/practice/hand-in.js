// For the HTML handout: keeps what is typed on each sheet, and saves it for `exgen grade`.
(() => {
  "use strict";

  // Pages opened from files share one storage, and sets made from one seed share their ids.
  function storageName(sheet) {
    let hash = 0;
    for (const letter of sheet.textContent) hash = (hash * 31 + letter.codePointAt(0)) | 0;
    return `exgen handout ${sheet.dataset.sheet} ${hash}`;
  }

  function download(name, text) {
    const link = document.createElement("a");
    link.href = `data:application/json;charset=utf-8,${encodeURIComponent(text)}`;
    link.download = name;
    link.click();
  }

  function prepare(sheet) {
    const stored = storageName(sheet);
    const name = sheet.querySelector("[data-name]");
    const boxes = [...sheet.querySelectorAll("[data-label]")];
    const labels = [...new Set(boxes.map((box) => box.dataset.label))];
    sheet.insertAdjacentHTML(
      "beforeend",
      `<div class="hand-in"><button type="button">Save my answers</button><p role="status"></p></div>`,
    );
    const [button, status] = sheet.lastElementChild.children;

    function handedIn() {
      const answers = Object.fromEntries(labels.map((label) => [label, ""]));
      for (const box of boxes) {
        if (box.type !== "radio" || box.checked) answers[box.dataset.label] = box.value;
      }
      return { exgen_answers: 1, sheet: sheet.dataset.sheet, name: name.value, answers };
    }

    function restore() {
      try {
        const kept = JSON.parse(localStorage.getItem(stored));
        if (!kept) return;
        name.value = kept.name;
        for (const box of boxes) {
          const answer = kept.answers[box.dataset.label] ?? "";
          if (box.type === "radio") box.checked = box.value === answer;
          else box.value = answer;
        }
      } catch {
        // Without storage there is nothing to restore. Typing brings the warning.
      }
    }

    function keep() {
      try {
        localStorage.setItem(stored, JSON.stringify(handedIn()));
        status.textContent = "";
      } catch {
        status.textContent ||= "This browser cannot keep your answers. Save them before you leave.";
      }
    }

    function save() {
      const file = handedIn();
      if (!file.name.trim()) {
        status.textContent = "Type your name at the top of the sheet, then save.";
        name.focus();
        return;
      }
      const fileName = `answers-${file.sheet}.json`;
      const blank = labels.filter((label) => !file.answers[label].trim());
      download(fileName, JSON.stringify(file, null, 2));
      status.textContent = `Send ${fileName}, from your downloads, to your teacher.`;
      if (blank.length) status.textContent += ` Still blank: ${blank.join(", ")}.`;
    }

    restore();
    sheet.addEventListener("input", keep);
    button.addEventListener("click", save);
    // Otherwise a second tab would write its older answers over the newer ones.
    addEventListener("storage", (event) => event.key === stored && restore());
  }

  document.head.appendChild(document.createElement("style")).textContent = `
    .hand-in { margin-top: 2rem; padding-top: 1rem; border-top: 1px solid var(--rule); }
    .hand-in, .hand-in button { font-family: var(--sans); }
    .hand-in button { padding: 0.6em 1.2em; border: 1px solid transparent; border-radius: 6px;
      background: var(--accent); color: var(--paper); font-weight: 600; cursor: pointer; }
    @media print { .hand-in { display: none; } }`;
  document.querySelectorAll(".sheet[data-sheet]").forEach(prepare);
})();
