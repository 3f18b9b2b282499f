// Sends a question, and appends the answer's paragraphs as the server checks and renders them.

/** @typedef {{conversation?: string, activity?: string, html?: string, error?: string, done?: string}} ChatEvent */

const form = document.querySelector("#ask");
if (form instanceof HTMLFormElement) listen(form);

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {HTMLFormElement} form */
function listen(form) {
  const field = /** @type {HTMLTextAreaElement} */ (form.querySelector("textarea"));
  const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));

  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (button.disabled) return;
    field.focus();
    button.disabled = true;
    element("problem").hidden = true;
    element("activity").textContent = "Thinking…";
    try {
      await ask(form, field);
    } catch (error) {
      element("problem").textContent = error instanceof Error ? error.message : String(error);
      element("problem").hidden = false;
    }
    element("activity").textContent = "";
    button.disabled = false;
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLTextAreaElement} field
 */
async function ask(form, field) {
  const question = field.value;
  const response = await fetch("/chat", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ question, conversation: form.dataset.conversation || null }),
  });
  // A question that is refused stays in the field.
  if (!response.ok || !response.body) throw new Error(await response.text());
  field.value = "";
  const turn = addTurn(question);
  for await (const event of events(response.body)) {
    if (event.conversation) {
      form.dataset.conversation = event.conversation;
      history.replaceState(null, "", `/chat/${event.conversation}`);
    }
    if (event.activity) element("activity").textContent = `${event.activity}…`;
    if (event.html) turn.insertAdjacentHTML("beforeend", event.html);
    if (event.error) throw new Error(event.error);
    if (event.done) return;
  }
  throw new Error("The answer broke off. Reload the page to see what was kept of it.");
}

/** @param {string} question */
function addTurn(question) {
  const turn = Object.assign(document.createElement("article"), { className: "card" });
  const heading = document.createElement("h2");
  turn.append(Object.assign(heading, { className: "question", textContent: question }));
  element("turns").append(turn);
  turn.scrollIntoView({ block: "nearest" });
  return turn;
}

/**
 * @param {NonNullable<Response["body"]>} body
 * @returns {AsyncGenerator<ChatEvent>}
 */
async function* events(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (unfinished + read.value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}
