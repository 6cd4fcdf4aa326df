// Every string becomes a text node here, so a name with markup in it stays text.
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export const html = (tag, classes, ...children) =>
  build(document.createElement(tag), classes ? { class: classes } : {}, children);

export const svg = (tag, attributes, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const known = (value) => value !== null && value !== undefined;

// The decimals follow `size`, so that they do not jump about with the value.
export function number(value, size = value) {
  if (!known(value)) return "—";
  const magnitude = Math.abs(size ?? value);
  const decimals = magnitude >= 100 ? 0 : magnitude >= 10 ? 1 : magnitude >= 1 ? 2 : 3;
  return value.toFixed(decimals).replace(/^-(?=[0.]*$)/, "");
}

export function figure(label, text, unit, alarm = "", note = "") {
  return html("div", `figure ${alarm}`, html("div", "soft", label), html("b", "", text),
    html("small", "", unit), note && html("div", "soft range", note));
}

export const span = (low, high, size) =>
  known(low) && known(high) ? `${number(low, size)} … ${number(high, size)}` : "";
