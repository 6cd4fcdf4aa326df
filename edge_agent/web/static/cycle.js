import { figure, html, known, number, span } from "./elements.js";
import { said, word } from "./words.js";

export function cycle(task) {
  const value = (name) => task.outputs[name]?.value;
  const phase = value("Phase");
  const stroke = word(known(phase) && phase !== "idle" ? "thisStroke" : "nextStroke");
  const targets = ["AdvanceRate", "Thrust", "Torque", "Power"].filter((t) => task.outputs[`Next.${t}`]);
  return {
    body: [
      html("div", "phase", known(phase) ? word(`phase.${phase}`) : "—"),
      html("h2", "", value("Refined") ? `${stroke}, ${word("refined")}` : stroke),
      html("div", "figures", targets.map((target) => {
        const name = `Next.${target}`;
        const range = span(value(`${name}.Lower`), value(`${name}.Upper`), value(name));
        return figure(word(target), number(value(name)), task.outputs[name].unit, "", range);
      })),
    ],
    notes: [`${said(task.outputs.Count.label)} ${value("Count") ?? "—"}`],
  };
}
