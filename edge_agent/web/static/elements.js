// Every string becomes a text node here, so a name with markup in it stays text.
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

// `look` is the element's classes, or all of its attributes.
export function html(tag, look, ...children) {
  const attributes = typeof look === "string" ? { class: look } : look;
  return build(document.createElement(tag), attributes, children);
}

export const svg = (tag, attributes, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// A box whose picture needs the box's size. `paintDrawings` fills it once the page is laid out.
export function drawing(classes, label, paint) {
  const box = html("div", { class: `drawing ${classes}`, role: "img", "aria-label": label });
  box.paint = paint;
  return box;
}

// Makes `parent` hold `children`. Elements that are there already stay, and with them the
// reader's scrolling, selection and finger.
export const show = (parent, ...children) => patch(parent, present(children));

export function paintDrawings(parent) {
  for (const box of parent.querySelectorAll(".drawing")) {
    const em = parseFloat(getComputedStyle(box).fontSize);
    const size = { width: box.clientWidth, height: box.clientHeight, em };
    patch(box, [svg("svg", {}, size.height ? box.paint(size) : [])]);
  }
}

function patch(parent, children) {
  children.forEach((child, at) => {
    const old = parent.childNodes[at];
    if (old?.nodeName !== child.nodeName) {
      if (old) old.replaceWith(child);
      else parent.append(child);
    } else if (child.nodeType === Node.TEXT_NODE) {
      if (old.data !== child.data) old.data = child.data;
    } else {
      copyAttributes(child, old);
      old.paint = child.paint;
      if (!child.paint) patch(old, [...child.childNodes]);
    }
  });
  while (parent.childNodes.length > children.length) parent.lastChild.remove();
}

function copyAttributes(from, to) {
  for (const name of to.getAttributeNames()) {
    if (!from.hasAttribute(name)) to.removeAttribute(name);
  }
  for (const { name, value } of from.attributes) {
    if (to.getAttribute(name) !== value) to.setAttribute(name, value);
  }
}

export const figure = (label, text, unit, { alarm = "", note = "" } = {}) =>
  html("div", `figure ${alarm}`,
    html("div", "soft", label),
    html("div", "amount", html("b", "", text), html("small", "", unit)),
    html("div", "soft note", note));

export const row = (cell, cells) => html("tr", "", cells.map((content) => html(cell, "", content)));

// A small bar filled to `share` of its length, with a line at `mark`.
export function meter(share, mark, look = "") {
  const along = (part) => `${100 * Math.min(Math.max(part, 0), 1)}%`;
  return svg("svg", { class: `meter ${look}`, "aria-hidden": true },
    svg("rect", { class: "track", y: "20%", width: "100%", height: "60%" }),
    svg("rect", { class: "fill", y: "20%", width: along(share || 0), height: "60%" }),
    mark && svg("line", { class: "mark", x1: along(mark), x2: along(mark), y2: "100%" }));
}
