// Keeps the ticked runs while the list is paged, sorted or filtered.
{
  const form = /** @type {HTMLFormElement} */ (document.getElementById("runs"));
  const button = /** @type {HTMLButtonElement} */ (document.getElementById("compare"));
  const list = /** @type {HTMLElement} */ (document.getElementById("ticked"));
  const chip = /** @type {HTMLTemplateElement} */ (document.getElementById("chip"));
  const boxes = [...form.querySelectorAll("input")];

  /** @returns {Map<string, string>} The name of each ticked run, by its id. */
  const ticked = () => new Map(JSON.parse(sessionStorage.getItem("ticked") ?? "[]"));

  /** @param {string} run @param {string} [name] Without one, the run is unticked. */
  const tick = (run, name) => {
    const others = [...ticked()].filter(([other]) => other !== run);
    // A third takes the place of the first.
    sessionStorage.setItem("ticked", JSON.stringify(name ? [...others.slice(-1), [run, name]] : others));
    show();
  };

  /** @param {[string, string]} entry */
  const chipOf = ([run, name]) => {
    const untick = /** @type {HTMLButtonElement} */ (chip.content.children[0].cloneNode(true));
    untick.append(name);
    untick.addEventListener("click", () => {
      tick(run);
      (list.querySelector("button") ?? boxes[0]).focus({ preventScroll: true });
    });
    return untick;
  };

  const show = () => {
    const runs = ticked();
    for (const box of boxes) box.checked = runs.has(box.value);
    list.replaceChildren(...[...runs].map(chipOf));
    button.disabled = runs.size !== 2;
  };

  for (const box of boxes) box.addEventListener("change", () => tick(box.value, box.checked ? box.dataset.name : undefined));
  form.addEventListener("formdata", ({ formData }) => {
    formData.delete("run");
    for (const run of ticked().keys()) formData.append("run", run);
  });
  addEventListener("pageshow", show);
}
