import { html, known, number, span, svg } from "./elements.js";
import { said, word } from "./words.js";

export function cable(task, state) {
  const value = (name) => task.outputs[name]?.value;
  const names = Object.keys(task.outputs).filter((n) => n.endsWith(".Stress")).map((n) => n.slice(0, -7));
  const size = Math.max(...names.map((name) => Math.abs(value(`${name}.Stress`) ?? 0)));
  const reached = state.active.some((warning) => warning.name === "Overstress");
  const most = (name) => (value("MostLoaded") === name ? "most" : "");
  const stress = (name) => number(value(`${name}.Stress`), size);
  const damage = (name) => {
    const index = value(`${name}.Damage`);
    if (!known(index)) return "—";
    return index >= 1e-9 && index < 1e-3 ? index.toExponential(1) : index.toFixed(3);
  };
  const conductors = layout(names).map(({ name, x, y, r }) => [
    svg("circle", { class: `conductor ${most(name)} ${reached ? "reached" : ""}`, cx: x, cy: y, r }),
    label(name, x, y - 0.48 * r, Math.min(0.34 * r, (2.3 * r) / name.length)),
    label(stress(name), x, y + 0.04 * r, Math.min(0.62 * r, (2.9 * r) / stress(name).length)),
    label(damage(name), x, y + 0.56 * r, 0.3 * r),
  ]);
  const headers = [word("conductor"), `${word("stress")}, ${task.outputs[`${names[0]}.Stress`].unit}`,
    word("band"), word("damage")];
  const rows = names.map((name) => html("tr", most(name),
    html("td", "", name), html("td", "", stress(name)),
    html("td", "soft", span(value(`${name}.Stress.Lower`), value(`${name}.Stress.Upper`), size)),
    html("td", "", damage(name))));
  return {
    body: [html("div", "body",
      html("div", "drawing", svg("svg", { viewBox: "-104 -104 208 208", role: "img", "aria-label": word("cable") },
        svg("circle", { class: "sheath", r: 100 }), ...conductors)),
      html("div", "list", html("table", "", html("tr", "", headers.map((h) => html("th", "", h))), rows)))],
    notes: [`${said(task.outputs.BendCycles.label)} ${number(value("BendCycles"), 100)}`],
  };
}

function label(words, x, y, size) {
  const text = svg("text", { x, y }, words);
  text.style.fontSize = `${size}px`;
  return text;
}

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
