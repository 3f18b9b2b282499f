// Starts the first audit by itself, and says that one is under way.
{
  const form = /** @type {HTMLFormElement} */ (document.getElementById("audit"));
  const status = /** @type {HTMLElement} */ (document.getElementById("auditing"));
  form.addEventListener("submit", () => (status.textContent = "Reading the guidance and the code…"));
  addEventListener("pageshow", ({ persisted }) => persisted && (status.textContent = ""));
  if ("first" in form.dataset) form.requestSubmit();
}
