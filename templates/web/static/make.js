// The Make screen: the bank's window and its search box.

const form = document.forms[0];
const bank = form.querySelector("dialog");
const search = bank.querySelector("[type=search]");

form.elements.problems.addEventListener("click", () => {
  search.value = "";
  bank.showModal();
});
document.getElementById("done").addEventListener("click", () => bank.close());

search.addEventListener("input", () => {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const card of bank.querySelectorAll("article")) {
    card.hidden = !words.every((word) => card.textContent.toLowerCase().includes(word));
  }
});
