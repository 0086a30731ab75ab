// Shows one sheet at a time, and keeps its score.

const SIGNS = { correct: "✓", partial: "~", incorrect: "✗", retype: "?" };
const VERDICTS = { partial: "Partly right. ", incorrect: "Not yet. ", retype: "Not checked. " };

const byId = (id) => document.getElementById(id);
const all = (selector, inside = document) => [...inside.querySelectorAll(selector)];
const bare = (id) => id.replace(/[^a-z0-9]/gi, "").toUpperCase();
const rounded = (number) => Math.round(number * 100 + 1e-9) / 100;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const isJudged = ({ lookup }) => lookup.standing === "marked";

function element(tag, className, ...content) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...content);
  return made;
}

function showFeedback(form, outcome, remark = "") {
  const status = outcome.retype ? "retype" : outcome.status;
  const sign = element("span", "sign", SIGNS[status]);
  sign.setAttribute("aria-hidden", "true");
  const words = element("div", "", element("b", "", VERDICTS[status] ?? ""));
  if (outcome.retype) words.append(outcome.retype);
  else words.append(...byId("sayings").content.children[outcome.say].cloneNode(true).childNodes);
  if (remark) words.append(element("p", "aside", remark));
  form.querySelector(".feedback").replaceChildren(element("div", status, sign, words));
}

// Names for a sheet's problems and parts, in order, which are the same wherever sheets share one.
function contentsOf(sheet) {
  const problems = sheet.dataset.problems.split(" ");
  const parts = all(".problem", sheet.content).flatMap((section, index) =>
    all("[data-lookup]", section).map((form) => `${problems[index]} ${form.dataset.label}`),
  );
  return { problems, parts };
}

// At a shared computer, the last student's work must not open for the next.
function start(store) {
  if (!byId("earlier") || !store.mayBeAnothers?.()) return run(store);
  const usual = [byId("chooser"), byId("welcome")];

  function settle(isOwn) {
    if (!isOwn) store.save(noProgress());
    byId("earlier").hidden = true;
    usual.forEach((each) => (each.hidden = false));
    run(store);
  }

  usual.forEach((each) => (each.hidden = true));
  byId("earlier").hidden = false;
  byId("carry-on").onclick = () => settle(true);
  byId("start-afresh").onclick = () => settle(false);
}

function run(store) {
  store.claim?.();
  const inLms = "finish" in store;
  const sheets = new Map(all("[data-sheet]").map((sheet) => [sheet.dataset.sheet, sheet]));
  let progress = store.load();
  let work; // on the open sheet
  let parts; // of the open sheet, those that have boxes

  function tally() {
    let earned = sum(all("[data-given]").map((form) => Number(form.dataset.given)));
    const outOf = earned + sum(parts.filter(isJudged).map((part) => part.lookup.worth));
    parts.forEach((part, index) => {
      if (!isJudged(part) || work.earned[index] == null) return;
      const { worth, marks: issued } = part.lookup;
      const marks = (work.earned[index] / issued) * worth;
      part.form.querySelector(".earned").textContent = `${rounded(marks)} of ${rounded(worth)}`;
      earned += marks;
    });
    const score = outOf && counts(progress) ? rounded((100 * earned) / outOf) : 0;
    progress.best = Math.max(progress.best, score);
    byId("marks").textContent = `${rounded(earned)} of ${rounded(outOf)} marks on this sheet.`;
    byId("best").textContent = `${inLms ? "Reported score" : "Best so far"}: ${progress.best}%`;
    Object.assign(document.querySelector("progress"), { max: outOf || 1, value: earned });
  }

  function keep() {
    tally();
    const isSettled = (part, index) =>
      !isJudged(part) || work.earned[index] != null || work.steps[part.problem] > 0;
    store.save(progress, parts.every(isSettled));
  }

  // Why a try at this part would earn nothing now, if it would not.
  function barred({ lookup, problem }, index) {
    if (!counts(progress)) return "Not counted: this sheet is closed.";
    if (work.steps[problem] > 0) return "Not counted: you have seen the working.";
    if (lookup.options && work.earned[index] != null) return "Only your first choice counts.";
    return "";
  }

  function preparePart(part, index) {
    const { form, lookup } = part;
    const boxes = all("input", form);
    const hint = form.querySelector("details") ?? {};
    const typed = () => (lookup.options ? [form.option.value] : boxes.map((box) => box.value));
    let [checked, hinted, ...earlier] = work.entries[index] ?? [0, 0];

    function record() {
      work.entries[index] = [checked, hinted, ...typed()];
      keep();
    }

    function check() {
      const outcome = lookUp(lookup, typed());
      const reason = barred(part, index);
      const isBetter = isJudged(part) && outcome.marks > (work.earned[index] ?? -1);
      if (isBetter && !reason) work.earned[index] = outcome.marks;
      showFeedback(form, outcome, isBetter && outcome.marks ? reason : "");
    }

    if (lookup.options) form.option.value = earlier[0] ?? "";
    else boxes.forEach((box, place) => (box.value = earlier[place] ?? ""));
    hint.open = Boolean(hinted);
    if (checked) check();

    form.oninput = () => {
      checked = 0;
      form.querySelector(".feedback").replaceChildren();
      record();
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      checked = 1;
      check();
      record();
    };
    hint.ontoggle = () => {
      if (hinted === Number(hint.open)) return;
      hinted = Number(hint.open);
      record();
    };
  }

  function prepareWorking(problem, index) {
    const steps = all(".working > ol > li", problem);
    const [button, warning] = all(".working > ol ~ *", problem);
    if (!button) return;

    function reveal() {
      const open = work.steps[index] ?? 0;
      steps.slice(0, open).forEach((step) => (step.hidden = false));
      button.textContent = open ? `Next step (${open + 1} of ${steps.length})` : "Show the working";
      button.hidden = open >= steps.length;
      warning.hidden = open > 0;
    }

    reveal();
    button.onclick = () => {
      work.steps[index] = (work.steps[index] ?? 0) + 1;
      reveal();
      // The button has gone, and the keyboard would lose its place.
      if (button.hidden) Object.assign(steps.at(-1), { tabIndex: -1 }).focus();
      else button.scrollIntoView({ block: "nearest" });
      keep();
    };
  }

  function show(id) {
    progress.sheet = id;
    work = progress.work[id] ??= noWork();
    byId("sheet").replaceChildren(sheets.get(id).content.cloneNode(true));
    const problems = all(".problem");
    parts = problems.flatMap((section, problem) =>
      all("[data-lookup]", section).map((form) => {
        return { form, problem, lookup: JSON.parse(form.dataset.lookup) };
      }),
    );
    const own = contentsOf(sheets.get(id));
    for (const [other, done] of Object.entries(progress.work)) {
      if (sheets.has(other)) carryOver(done, contentsOf(sheets.get(other)), work, own);
    }
    parts.forEach(preparePart);
    problems.forEach(prepareWorking);
    tally();
    byId("unknown").textContent = byId("sheet-id").value = "";
    byId("welcome").hidden = true;
    byId("score").hidden = false;
  }

  function open(typed) {
    const id = [...sheets.keys()].find((known) => bare(known) === bare(typed));
    if (!id) {
      byId("sheet-id").value = typed;
      byId("unknown").textContent = typed.trim()
        ? "No sheet here has that id. Check it against your paper."
        : "Type the id from your paper, or take a fresh version.";
      return;
    }
    show(id);
    if (!inLms) location.hash = id;
    keep();
    byId("sheet").querySelector("h2").focus();
  }

  function openFresh() {
    const others = [...sheets.keys()].filter((id) => id !== progress.sheet);
    const untried = others.filter((id) => !progress.work[id] && !progress.spent.includes(id));
    const pool = untried.length ? untried : others;
    open(pool[Math.floor(Math.random() * pool.length)] ?? progress.sheet);
  }

  byId("chooser").onsubmit = (event) => {
    event.preventDefault();
    open(byId("sheet-id").value);
  };
  byId("fresh").onclick = byId("another").onclick = openFresh;
  byId("another").hidden = sheets.size === 1;
  byId("clear").hidden = inLms;
  byId("clear").onclick = () => {
    if (!confirm("Clear your answers and marks on every sheet?")) return;
    const { sheet } = progress;
    progress = noProgress();
    open(sheet);
  };
  byId("finish").hidden = !inLms;
  byId("finish").onclick = () => {
    document.querySelector("main").hidden = true;
    notify(`Your score is ${progress.best}%. You can close this page.`);
    store.finish();
  };
  addEventListener("hashchange", () => {
    if (location.hash && location.hash.slice(1) !== progress.sheet) open(location.hash.slice(1));
  });
  // Otherwise a second tab would write its older answers over the newer ones.
  store.watch?.(() => {
    progress = { ...store.load(), sheet: progress.sheet };
    if (work) show(progress.sheet);
  });

  const last = sheets.has(progress.sheet) ? progress.sheet : "";
  progress.sheet = "";
  if (location.hash && !inLms) open(location.hash.slice(1));
  else if (last) open(last);
  else if (inLms) openFresh();
}
