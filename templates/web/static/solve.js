// The Solve screen: an example of each kind of problem.

document.getElementById("example").addEventListener("click", () => {
  for (const field of document.querySelectorAll("[data-example]")) {
    if (field.offsetParent) field.value = field.dataset.example;
  }
});
