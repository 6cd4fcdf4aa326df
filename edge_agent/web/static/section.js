// A schematic cross-section of the cable.
import { html, svg } from "./elements.js";
import { word } from "./words.js";

export function section(conductors) {
  const byName = Object.fromEntries(conductors.map((conductor) => [conductor.name, conductor]));
  const circles = layout(Object.keys(byName)).map(({ name, x, y, r }) => {
    const { looks, shown } = byName[name];
    return [
      svg("circle", { class: `conductor ${looks}`, "data-name": name, cx: x, cy: y, r }),
      label(name, x, y - 0.36 * r, Math.min(0.36 * r, (2.6 * r) / name.length)),
      label(shown, x, y + 0.24 * r, Math.min(0.7 * r, (2.7 * r) / shown.length)),
    ];
  });
  return html("div", "section",
    svg("svg", { viewBox: "-104 -104 208 208", role: "img", "aria-label": word("section") },
      svg("circle", { class: "sheath", r: 100 }), circles));
}

const label = (words, x, y, size) => svg("text", { x, y, "font-size": size }, words);

// The control conductors share one core, laid up beside the power conductors. Any other set of
// outputs is drawn as one ring.
function layout(names) {
  const control = names.filter((name) => /^control/i.test(name));
  const cores = names.filter((name) => !control.includes(name));
  if (!control.length || !cores.length) return ring(names, 0, 0, 96);
  const placed = ring([...cores, ""], 0, 0, 96);
  const { x, y, r } = placed.pop();
  return [...placed, ...ring(control, x, y, 1.05 * r)];
}

function ring(names, x, y, radius) {
  const sine = Math.sin(Math.PI / names.length);
  const r = names.length > 1 ? (radius * sine) / (1 + sine) : radius;
  return names.map((name, at) => {
    const angle = (2 * Math.PI * (at + 1)) / names.length + Math.PI / 2;
    return { name, x: x + (radius - r) * Math.cos(angle), y: y + (radius - r) * Math.sin(angle), r: 0.95 * r };
  });
}
