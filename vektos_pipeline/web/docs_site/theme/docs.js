// Searches as the reader types. The query stays in the address, so Back returns to its results.

const field = document.getElementById("query");
const list = document.querySelector("#results ol");
const summary = document.querySelector("#results [role=status]");
let asking = new AbortController();
let searched = Promise.resolve();

async function search() {
  asking.abort();
  const { signal } = (asking = new AbortController());
  const query = field.value.trim();
  const address = new URL(location);
  address.search = query ? new URLSearchParams({ q: query }) : "";
  history.replaceState(null, "", address);
  if (!query) return show([], "");
  try {
    const hits = await (await fetch(`/docs/search.json${address.search}`, { signal })).json();
    const count = hits.length === 1 ? "1 section" : `${hits.length} sections`;
    show(hits, hits.length ? `${count}. Enter opens the first.` : "Nothing matches. Try other words.");
  } catch {
    if (!signal.aborted) show([], "The search failed. Reload the page, and see that vektos serve is running.");
  }
}

function show(hits, words) {
  summary.textContent = words;
  list.replaceChildren(...hits.map(draw));
}

function draw({ url, title, heading, excerpt }) {
  const item = document.getElementById("hit").content.cloneNode(true);
  Object.assign(item.querySelector("a"), { href: url, textContent: heading });
  item.querySelector("small").textContent = title === heading ? "" : title;
  item.querySelector("p").textContent = excerpt;
  return item;
}

function restore() {
  field.value = new URLSearchParams(location.search).get("q") ?? "";
  searched = search();
}

field.addEventListener("input", () => {
  searched = search();
  scrollTo(0, 0);
});

field.form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await searched;
  list.querySelector("a")?.click();
});

addEventListener("popstate", restore);

if (field.value) searched = search();
else restore();
