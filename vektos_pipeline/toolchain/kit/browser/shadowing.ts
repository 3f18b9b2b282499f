// A field named `role` or `children` shadows that property of its form, and an image or a form
// named `body` that of the document. Our code, axe's and Playwright's all rely on those properties,
// so such elements are put aside while one of them looks, and put back before the page runs again.

const { querySelectorAll } = Document.prototype;
const { getAttribute, setAttribute, removeAttribute } = Element.prototype;

let undo: (() => void)[] = [];

function override(element: Element, name: string, value: string | null): void {
  const set = (text: string | null) => (text === null ? removeAttribute.call(element, name) : setAttribute.call(element, name, text));
  const before = getAttribute.call(element, name);
  undo.unshift(() => set(before));
  set(value);
}

export function unshadow(): void {
  const shadowing = (element: Element, owner: object) => ["name", "id"].filter((name) => (getAttribute.call(element, name) ?? "") in owner);
  for (const field of querySelectorAll.call(document, "button, fieldset, input, object, output, select, textarea")) {
    // A field that names no form as its own belongs to none, and keeps its name and its label.
    if ((field as HTMLInputElement).form && shadowing(field, HTMLFormElement.prototype).length > 0) override(field, "form", "");
  }
  for (const element of querySelectorAll.call(document, "embed, form, iframe, img, object")) {
    const inForm = element instanceof HTMLImageElement ? shadowing(element, HTMLFormElement.prototype) : [];
    const onDocument = element instanceof HTMLObjectElement || getAttribute.call(element, "name") ? shadowing(element, Document.prototype) : [];
    for (const name of [...inForm, ...onDocument]) override(element, name, null);
  }
}

export function restoreShadowing(): void {
  for (const step of undo) step();
  undo = [];
}

/** `look`, with every property as the DOM defines it. */
export function unshadowed<Given extends unknown[], Result>(look: (...given: Given) => Result) {
  return async (...given: Given): Promise<Awaited<Result>> => {
    unshadow();
    try {
      return await look(...given);
    } finally {
      restoreShadowing();
    }
  };
}
