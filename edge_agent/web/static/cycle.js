import { html, meter, row } from "./elements.js";
import { DASH, known, number, span } from "./numbers.js";
import { isActive } from "./warnings.js";
import { word } from "./words.js";

const TARGETS = ["AdvanceRate", "Thrust", "Torque", "Power"];

export function cycle(task, state) {
  const { value } = task;
  const phase = value("Phase");
  const boring = known(phase) && phase !== "idle";
  return {
    body: [
      html("div", "phase", known(phase) ? word(`phase.${phase}`) : DASH),
      html("table", "",
        html("thead", "", row("th", [word("lastStroke"), word(boring ? "thisStroke" : "nextStroke"), word("lately")])),
        TARGETS.map((name) => target(task, name))),
      task.outputs.WeakGround && weakGround(task, state),
    ],
    notes: [refinement(task), word("cycles", value("Count") ?? DASH)],
  };
}

function target({ value, outputs }, name) {
  const [expected, lower, upper] = ["", ".Lower", ".Upper"].map((end) => value(`Next.${name}${end}`));
  const [last, lately] = [value(`Last.${name}`), value(`Recent.${name}`)];
  const disproved = value("Disproved")?.split(" ").includes(name);
  const size = expected ?? last ?? lately;
  return html("tbody", `${name} ${disproved ? "disproved" : ""}`,
    html("tr", "", html("th", { colspan: 3 }, word(name), html("small", "", outputs[`Next.${name}`].unit))),
    html("tr", "",
      html("td", "last", number(last, size)),
      html("td", "expected", html("b", "", number(expected, size)), html("div", "soft note", span(lower, upper, size))),
      html("td", "lately", number(lately, size))));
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
    html("div", "soft note", word(known(index) ? `basis.${basis}` : "noIndex")));
}
