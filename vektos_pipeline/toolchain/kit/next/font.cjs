// `next/font/google` and `next/font/local`. No font is fetched, so text is set in its fallback.
let count = 0;

function load({ variable, fallback = [] } = {}, name = "") {
  const fontFamily = [...fallback, /mono|code/i.test(name + variable) ? "monospace" : "sans-serif"].join(", ");
  const className = `font_${++count}`;
  const sheet = document.createElement("style");
  sheet.textContent = `.${className} { font-family: ${fontFamily} }${variable ? ` .${className}_variable { ${variable}: ${fontFamily} }` : ""}`;
  document.head.append(sheet);
  return { className, variable: `${className}_variable`, style: { fontFamily } };
}

// Any family can be imported by name: the bundler keeps the prototype of what a CommonJS module exports.
Object.setPrototypeOf(load, new Proxy({}, { get: (_, name) => (/^[A-Z]/.test(String(name)) ? (options) => load(options, name) : undefined) }));
module.exports = load;
