import { figure, html, known, number, svg } from "./elements.js";
import { said, word } from "./words.js";

const PAST = 60;
const EARLIER = 5;

export function torque(task, state) {
  const value = (name) => task.outputs[name]?.value;
  const { unit } = task.outputs.Measured;
  const limit = value("Limit");
  const active = (name) => state.active.some((warning) => warning.name === name);
  const ahead = active("OverloadAhead") ? "low" : "";
  const percent = (share) => (known(share) ? `${Math.round(100 * share)}%` : "—");
  const size = limit ?? value("Measured");
  const drawing = html("div", "drawing");
  // The chart needs its size, which it has only once it is on the page.
  queueMicrotask(() => drawing.append(chart(task, state, drawing, active("Overload") || ahead)));
  const sample = (shape, attributes) => svg("svg", { viewBox: "0 0 36 14" }, svg(shape, attributes));
  const key = (kind, label) =>
    html("span", "", sample("polyline", { class: kind, points: "0,7 36,7" }), label);
  return {
    body: [
      html("div", "figures",
        figure(word("now"), number(value("Measured"), size), unit, active("Overload") ? "high" : ""),
        figure(word("peak", 10 * state.period_s), number(value("Peak"), size), unit, ahead),
        ahead && value("SecondsToLimit") >= 0 && known(value("SecondsToLimit"))
          ? figure(word("toLimit"), number(value("SecondsToLimit"), 100), "s", ahead)
          : figure(word("ofLimit"), number(value("PercentOfLimit"), 100), "%")),
      drawing,
      html("div", "legend",
        key("measured", word("measured")),
        key("forecast", word("forecast")),
        html("span", "", sample("rect", { class: "band", width: 36, height: 14 }), word("band")),
        key("earlier", word("earlier", EARLIER * state.period_s))),
    ],
    notes: ["Skill", "Coverage"].map((n) => `${said(task.outputs[n].label)} ${percent(value(n))}`),
  };
}

function chart(task, state, box, reached) {
  const value = (name) => task.outputs[name].value;
  const [forecast, lower, upper, limit] = ["Forecast", "Lower", "Upper", "Limit"].map(value);
  const inView = ([at]) => at >= -PAST && at <= 0;
  const measured = task.trend.map((p) => [-p.age, p.Measured]).filter(inView);
  const earlier = task.trend.map((p) => [EARLIER - p.age, p.Forecast?.[EARLIER - 1]]).filter(inView);

  const em = parseFloat(getComputedStyle(box).fontSize);
  const [width, height] = [box.clientWidth, box.clientHeight];
  const [left, right, top, bottom] = [2.9 * em, width - 1.3 * em, 0.6 * em, height - 1.3 * em];
  const shown = [limit, ...(upper ?? []), ...measured.map((point) => point[1])].filter(known);
  const highest = 1.1 * Math.max(...shown, 1e-6);
  const x = (at) => left + ((right - left) * (at + PAST)) / (PAST + 10);
  const y = (torque) => bottom - ((bottom - top) * Math.max(torque, 0)) / highest;
  const points = (pairs) => pairs.map(([at, torque]) => `${x(at)},${y(torque)}`).join(" ");
  const line = (kind, x1, y1, x2, y2) => svg("line", { class: kind, x1, y1, x2, y2 });
  const text = (words, at, level, anchor) => svg("text", { x: at, y: level, "text-anchor": anchor }, words);
  const curves = (kind, pairs) => unbroken(pairs).map((run) => svg("polyline", { class: kind, points: points(run) }));
  const future = (values) => [[0, value("Measured") ?? values[0]], ...values.map((v, at) => [at + 1, v])];

  const parts = [];
  if (lower && upper) {
    parts.push(svg("polygon", { class: "band", points: points([...future(upper), ...future(lower).reverse()]) }));
  }
  const decade = 10 ** Math.floor(Math.log10(highest / 5));
  const step = decade * [1, 2, 5, 10].find((times) => times * decade >= highest / 5);
  for (let level = 0; shown.length && level <= highest; level += step) {
    parts.push(line("grid", left, y(level), right, y(level)));
    parts.push(text(String(+level.toPrecision(3)), left - 0.3 * em, y(level) + 0.3 * em, "end"));
  }
  for (const at of [-60, -40, -20, 0, 10]) {
    const seconds = `${at > 0 ? "+" : ""}${+(at * state.period_s).toPrecision(3)} s`;
    if (at || width > 30 * em) parts.push(text(at ? seconds : word("now"), x(at), height - 0.2 * em, "middle"));
  }
  parts.push(line("grid", x(0), top, x(0), bottom), curves("earlier", earlier), curves("measured", measured));
  if (forecast) parts.push(curves("forecast", future(forecast)));
  if (known(limit)) {
    parts.push(line(reached ? "limit reached" : "limit", left, y(limit), right, y(limit)));
    parts.push(text(`${word("limit")} ${number(limit)}`, left + 0.3 * em, y(limit) - 0.3 * em, "start"));
  }
  return svg("svg", { role: "img", "aria-label": word("torque") }, ...parts);
}

// A line must not join points across a gap or a bad sample.
function unbroken(pairs) {
  const runs = [[]];
  for (const pair of pairs) {
    const last = runs.at(-1).at(-1);
    if (!known(pair[1]) || (last && Math.abs(pair[0] - last[0]) > 6)) runs.push([]);
    if (known(pair[1])) runs.at(-1).push(pair);
  }
  return runs.filter((run) => run.length > 1);
}
