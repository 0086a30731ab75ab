// What a student has done, and the browser's own place to keep it.
//
// Progress is {sheet, best, work, spent, only}: the open sheet's id; the best score on any sheet,
// as a percentage; the work on each sheet, by id; the sheets whose work an LMS had no room for,
// which no longer count; and, once it has no room even for that list, the only sheet that does.
// Work is {earned, steps, entries}: by part, the marks, or null before the first try that counts;
// by problem, how many steps of working are open; by part, [checked, hinted, ...what was typed].

const noProgress = () => ({ sheet: "", best: 0, work: {}, spent: [] });
const noWork = () => ({ earned: [], steps: [], entries: [] });
const counts = ({ sheet, spent, only = sheet }) => sheet === only && !spent.includes(sheet);

// A problem that sheets share, such as one on the teacher's own data, is only done once.
function carryOver(from, to, parts, isShared) {
  from.steps.forEach((open, problem) => {
    if (isShared(problem) && open > (to.steps[problem] ?? 0)) to.steps[problem] = open;
  });
  parts.forEach(({ problem }, index) => {
    const marks = from.earned[index] ?? -1;
    if (isShared(problem) && marks > (to.earned[index] ?? -1)) to.earned[index] = marks;
  });
}

function unpacked(text) {
  try {
    return { ...noProgress(), ...JSON.parse(text) };
  } catch {
    return noProgress();
  }
}

function notify(text) {
  const notice = document.getElementById("notice");
  if (notice.textContent !== text) notice.textContent = text;
}

function browserStore() {
  // Pages opened from files share one storage, so each class set has its own name in it.
  const name = `exgen practice ${document.body.dataset.set}`;
  const warn = () => notify("This browser cannot keep your answers once you leave the page.");
  return {
    load() {
      try {
        return unpacked(localStorage.getItem(name));
      } catch {
        warn();
        return noProgress();
      }
    },
    save(progress) {
      try {
        localStorage.setItem(name, JSON.stringify(progress));
      } catch {
        warn();
      }
    },
    watch: (changed) => addEventListener("storage", (event) => event.key === name && changed()),
  };
}
