// Sends a question, and appends the answer's paragraphs as the server checks and renders them.

/** @typedef {{conversation?: string, activity?: string, html?: string, unanswered?: string, error?: string, done?: string}} ChatEvent */

const form = document.querySelector("#ask");
if (form instanceof HTMLFormElement) listen(form);

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {HTMLFormElement} form */
function listen(form) {
  const field = /** @type {HTMLTextAreaElement} */ (form.querySelector("textarea"));
  const send = /** @type {HTMLButtonElement} */ (element("send"));

  /** @param {() => Promise<unknown>} work */
  async function answering(work) {
    send.disabled = true;
    element("problem").hidden = true;
    element("activity").textContent = "Thinking…";
    await work().catch(report);
    if (document.activeElement === element("stop")) field.focus();
    element("activity").textContent = "";
    element("stop").hidden = true;
    send.disabled = false;
  }

  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (send.disabled) return;
    field.focus();
    answering(() => ask(form, field));
  });

  element("stop").addEventListener("click", () => {
    element("activity").textContent = "Stopping…";
    fetch(`/chat/${form.dataset.conversation}/stop`, { method: "POST" }).catch(report);
  });

  const unfinished = [...document.querySelectorAll("[data-answer]")];
  if (unfinished.length) answering(() => Promise.all(unfinished.map((turn) => rejoin(turn, form, field))));
}

/** @param {unknown} error */
function report(error) {
  // That is how fetch says that there is no connection.
  const isOffline = error instanceof TypeError || !(error instanceof Error);
  element("problem").textContent = isOffline
    ? "The connection to Vektos was lost. Check that it is running, and reload the page."
    : error.message;
  element("problem").hidden = false;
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
  if (response.status === 401) throw new Error("You are signed out. Reload the page to sign in.");
  if (!response.ok || !response.body) throw new Error(await response.text());
  field.value = "";
  await show(response.body, addTurn(question), form, field);
}

/**
 * Picks up an answer that was being written when the page was loaded.
 * @param {Element} turn
 * @param {HTMLFormElement} form
 * @param {HTMLTextAreaElement} field
 */
async function rejoin(turn, form, field) {
  const response = await fetch(`/chat/${form.dataset.conversation}/answers/${turn.getAttribute("data-answer")}`);
  if (response.ok && response.body) await show(response.body, turn, form, field);
  // It has ended meanwhile, and is stored.
  else location.reload();
}

/**
 * @param {NonNullable<Response["body"]>} body
 * @param {Element} turn
 * @param {HTMLFormElement} form
 * @param {HTMLTextAreaElement} field
 */
async function show(body, turn, form, field) {
  for await (const event of events(body)) {
    if (event.conversation) {
      if (!form.dataset.conversation) addConversation(event.conversation, turn.textContent ?? "");
      form.dataset.conversation = event.conversation;
      history.replaceState(null, "", `/chat/${event.conversation}${location.search}`);
      element("stop").hidden = false;
    }
    if (event.activity) element("activity").textContent = `${event.activity}…`;
    if (event.html) turn.insertAdjacentHTML("beforeend", event.html);
    if (event.unanswered) field.value ||= event.unanswered;
    if (event.error) throw new Error(event.error);
    if (event.done) return;
  }
  throw new Error("The answer broke off. Reload the page to see what was kept of it.");
}

/**
 * @param {string} id
 * @param {string} question
 */
function addConversation(id, question) {
  const title = question.length > 80 ? `${question.slice(0, 79)}…` : question;
  const link = Object.assign(document.createElement("a"), { href: `/chat/${id}`, textContent: title, ariaCurrent: "page" });
  const item = document.createElement("li");
  item.append(link);
  element("conversations").prepend(item);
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
