// The Write screen: line numbers, indents, and going to the line of a fault.

const text = document.querySelector("textarea");
const gutter = text.previousElementSibling;

function number() {
  gutter.textContent = text.value.split("\n").map((_, index) => index + 1).join("\n");
}
number();
text.addEventListener("input", number);
text.addEventListener("scroll", () => (gutter.scrollTop = text.scrollTop));

text.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const indent = text.value.slice(0, text.selectionStart).split("\n").at(-1).match(/^ */)[0];
  document.execCommand("insertText", false, `\n${indent}`); // unlike setting the value, it can be undone
});

document.addEventListener("click", ({ target }) => {
  if (!target.dataset.line) return;
  const lines = text.value.split("\n").slice(0, target.dataset.line);
  const end = lines.join("\n").length;
  text.focus();
  text.setSelectionRange(end - lines.at(-1).length, end);
  text.scrollTop = lines.length * parseFloat(getComputedStyle(text).lineHeight) - text.clientHeight / 2;
});
