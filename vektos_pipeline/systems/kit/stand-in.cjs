// Stands for a stylesheet, an image or a font while a theme is evaluated. Every export is a font loader.
const font = () => ({ className: "", variable: "", style: { fontFamily: "sans-serif" } });
const exported = Object.assign(font, font());
module.exports = Object.create(new Proxy({}, { get: () => exported }));
