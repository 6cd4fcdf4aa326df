import { html, meter, row } from "./elements.js";
import { DASH, known, number, span } from "./numbers.js";
import { isActive } from "./warnings.js";
import { word } from "./words.js";

const SIGNALS = { AdvanceRate: "advance_rate", Thrust: "thrust", Torque: "torque", Power: "power" };
// A shorter stretch of the stable phase says too little about its mean.
const ENOUGH_TO_DISPROVE_S = 120;

export function cycle(task, state) {
  const { value } = task;
  const phase = value("Phase");
  const boring = known(phase) && phase !== "idle";
  const targets = Object.keys(SIGNALS).map((name) => target(task, name, boring));
  const disproved = targets.some((one) => one.disproved);
  return {
    body: [
      html("div", "phase", known(phase) ? word(`phase.${phase}`) : DASH),
      html("table", "",
        html("thead", "", row("th", [word("lastStroke"), word(boring ? "thisStroke" : "nextStroke"), word("soFar")])),
        targets.map((one) => one.rows)),
      task.outputs.WeakGround && weakGround(task, state),
    ],
    doubt: disproved && word("disproved"),
    notes: [refinement(task), word("cycles", value("Count") ?? DASH)],
  };
}

function target({ value, outputs, recent }, name, boring) {
  const [expected, lower, upper] = ["", ".Lower", ".Upper"].map((end) => value(`Next.${name}${end}`));
  const last = value(`Last.${name}`);
  const soFar = boring ? recent?.means[SIGNALS[name]] : null;
  const judged = known(soFar) && known(lower) && recent.seconds >= ENOUGH_TO_DISPROVE_S;
  const disproved = judged && (soFar < lower || soFar > upper);
  const size = expected ?? last ?? soFar;
  const rows = html("tbody", `${name} ${disproved ? "disproved" : ""}`,
    html("tr", "", html("th", { colspan: 3 }, word(name), html("small", "", outputs[`Next.${name}`].unit))),
    html("tr", "",
      html("td", "last", number(last, size)),
      html("td", "expected", html("b", "", number(expected, size)), html("div", "soft note", span(lower, upper, size))),
      html("td", "so-far", number(soFar, size))));
  return { rows, disproved };
}

function refinement({ value }) {
  if (value("Refines") === false) return word("doesNotRefine");
  return value("Refined") && word("refined");
}

function weakGround({ value }, state) {
  const index = value("WeakGround");
  const basis = value("WeakGround.Basis");
  return html("div", "weak-ground",
    html("div", "title", word("weakGround"), html("b", "", number(index, 1))),
    meter(index, null, isActive(state, "WeakGround") ? "warned" : ""),
    html("div", "title soft note", html("span", "", `0 ${word("sound")}`), html("span", "", `${word("weak")} 1`)),
    html("div", "soft note", basis && word(`basis.${basis}`)));
}
