// The ground log: what the machine felt, beside what the geologist mapped.
import { html, svg } from "./elements.js";
import { chart, endsOf, stretches, trendOf } from "./history-charts.js";
import { section } from "./history-lists.js";
import { known, number } from "./numbers.js";
import { period } from "./times.js";
import { word } from "./words.js";

const MOST_DISAGREEMENTS_LISTED = 20;

export function groundLog(answer) {
  const { strokes } = answer.ground;
  const charts = [
    indexChart(answer),
    strokeChart(answer, "grade", word("grade"), ""),
    strokeChart(answer, "fpi", "FPI", strokes[0]?.fpi_unit, "Torque.Fpi"),
    strokeChart(answer, "tpi", "TPI", strokes[0]?.tpi_unit, "Torque.Tpi"),
    strokeChart(answer, "specific_energy", word("specificEnergy"), "kWh/m³"),
  ].filter(Boolean);
  return charts.length > 0 && section("ground-log", word("groundLog"), charts, disagreements(answer.ground));
}

// A short level line for each stroke, as long as the stroke.
function steps(answer, plot, field, lookOf = () => "stroke") {
  return answer.ground.strokes.map((stroke) => {
    const ends = endsOf(answer, stroke);
    if (!known(stroke[field]) || !ends.every(known)) return null;
    const within = ends.map((at) => Math.min(Math.max(at, plot.across[0]), plot.across[1]));
    return svg("polyline", { class: lookOf(stroke), points: plot.points(within.map((at) => [at, stroke[field]])) });
  });
}

function indexChart(answer) {
  const { strokes, disagreements: found } = answer.ground;
  if (!strokes.some(({ index }) => known(index))) return null;
  const basis = strokes.some((stroke) => stroke.own_past) ? "own_past" : "grades";
  const places = found.map((one) => ({ start: one.first_time, end: one.last_time, chainage: one.start, end_chainage: one.end }));
  return [
    chart(answer, {
      name: "index",
      title: word("weakGround"),
      unit: `0 ${word("sound")}, 1 ${word("weak")}`,
      levels: [1],
      keys: [
        strokes.some(({ weak }) => weak) && ["line", "stroke weak", word("warnedWeak")],
        found.length > 0 && ["area", "disagreement", word("disagrees")],
      ],
      marks: (plot) => [
        stretches(answer, plot, "disagreement", places),
        steps(answer, plot, "index", ({ weak }) => (weak ? "stroke weak" : "stroke")),
      ],
    }),
    html("p", "soft note", word(`basis.${basis}`)),
  ];
}

function strokeChart(answer, field, title, unit, series) {
  const { strokes } = answer.ground;
  const trend = trendOf(answer, series);
  const lookOf = (stroke) => (field === "grade" && stroke.graded_weak ? "stroke weak" : "stroke");
  const levels = [...strokes.map((stroke) => stroke[field]), ...withoutSpikes(trend.mean).map(([, level]) => level)];
  return chart(answer, {
    name: field,
    title,
    unit: unit ?? trend.unit,
    levels,
    keys: [
      series && ["line", "stroke", word("eachStroke")],
      series && ["line", "faint", word("mean")],
      field === "grade" && strokes.some((stroke) => stroke.graded_weak) && ["line", "stroke weak", word("weak")],
    ],
    marks: (plot) => [
      plot.curve("faint", withoutSpikes(trend.mean), trend.longestGap),
      steps(answer, plot, field, lookOf),
    ],
  });
}

// FPI and TPI divide by penetration, so they soar as each stroke starts and ends.
function withoutSpikes(pairs) {
  const sorted = pairs.map(([, level]) => level).filter(known).sort((a, b) => a - b);
  const highest = 2 * sorted[Math.floor(0.9 * sorted.length)];
  return pairs.map(([at, level]) => [at, level > highest ? null : level]);
}

function disagreements({ disagreements: found }) {
  const place = (one) =>
    (known(one.start) ? `${number(one.start, 10)} – ${number(one.end, 10)} m` : period(one.first_time, one.last_time));
  const newest = found.slice(-MOST_DISAGREEMENTS_LISTED);
  return [
    html("ul", "verdicts", newest.map((one) =>
      html("li", "", word(one.machine_says_weak ? "machineSaysWeak" : "geologistSaysWeak", place(one))))),
    newest.length < found.length && html("p", "soft note", word("newestOf", newest.length, found.length)),
  ];
}
