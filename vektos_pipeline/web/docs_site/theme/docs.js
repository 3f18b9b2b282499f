// MkDocs's search script reads this global. It is set here so that pages need no inline script.
window.base_url = document.currentScript.dataset.baseUrl;

const query = document.getElementById("mkdocs-search-query");
const results = document.getElementById("mkdocs-search-results");

// That script listens for keys alone, and so would miss a paste or the field's clear button.
query.addEventListener("input", () => {
  query.dispatchEvent(new Event("keyup"));
  window.scrollTo(0, 0);
});

// A result on the open page loads nothing, and the list would go on hiding its target.
results.addEventListener("click", (event) => {
  if (!event.target.closest("a")) return;
  query.value = "";
  results.replaceChildren();
});

// It also takes no notice of what was typed while its index was loading.
window.addEventListener("load", () => {
  window.searchWorker.addEventListener("message", ({ data }) => {
    if (data.allowSearch) query.dispatchEvent(new Event("keyup"));
  });
});
