// Lights up a mark on the screenshot and its entry in the list together.
for (const figure of document.querySelectorAll(".marked")) {
  /** @param {Event} event */
  const markOf = ({ target }) => (target instanceof Element ? target.closest("[data-mark]")?.getAttribute("data-mark") : undefined);

  /** @param {string | null} [number] */
  const light = (number) => {
    for (const part of figure.querySelectorAll("[data-mark]")) part.classList.toggle("lit", part.getAttribute("data-mark") === number);
  };

  for (const type of ["pointerover", "focusin"]) figure.addEventListener(type, (event) => light(markOf(event)));
  for (const type of ["pointerleave", "focusout"]) figure.addEventListener(type, () => light());
  figure.querySelector(".marks")?.addEventListener("click", (event) => {
    figure.querySelector(`li[data-mark="${markOf(event)}"]`)?.querySelector("a")?.focus();
  });
}
