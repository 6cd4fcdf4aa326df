// The history's charts, which all share one axis of time or chainage.
import { drawing, html, svg } from "./elements.js";
import { known, multiples, roundStep } from "./numbers.js";
import { legend, Plot } from "./plot.js";
import { timeTicks } from "./times.js";
import { word } from "./words.js";

const NARROWEST_M = 1;

// `marks(plot)` draws within axes that hold `levels`. With no level known there is no chart.
export function chart({ span }, { name, title, unit, levels, keys = [], marks }) {
  if (!levels.some(known)) return null;
  const byTime = span.by === "time";
  const [start, end] = [span.start, byTime ? span.end : Math.max(span.end, span.start + NARROWEST_M)];
  const paint = (box) => {
    const plot = new Plot(box, [start, end], levels, 2.6);
    const most = (plot.right - plot.left) / ((byTime ? 4.5 : 5.5) * box.em);
    const metres = () => multiples(start, end, roundStep((end - start) / most)).map((at) => [at, `${at} m`]);
    return [plot.axes(byTime ? timeTicks(start, end, most) : metres()), marks(plot)];
  };
  return html("div", `trend ${name}`,
    html("div", "title", html("h3", "", title, html("small", "", unit)), legend(...keys)),
    drawing("", title, paint));
}

// A series as its unit and, for each part such as `mean`, pairs of a place and a value.
export function trendOf({ trends, span }, name) {
  const series = trends.series[name];
  const middle = (at) => Math.min(Math.max(at + trends.width / 2, span.start), span.end);
  const pairs = (part) => series?.[part].map((level, at) => [middle(trends.at[at]), level]) ?? [];
  const [low, mean, high, total] = ["low", "mean", "high", "total"].map(pairs);
  const range = low.map(([at, level], index) => [at, level, high[index][1]]);
  const levels = [...low, ...high].map(([, level]) => level);
  // A bin of chainage may be shorter than the advance between two stored points.
  const longestGap = trends.width * (span.by === "time" ? 1.5 : 4);
  return { unit: series?.unit, low, mean, high, total, range, levels, longestGap };
}

export const withRange = (plot, trend) => [
  plot.band("band", trend.range, trend.longestGap),
  plot.curve("mean", trend.mean, trend.longestGap),
];

// The limit's lines, with a dot wherever the load reached them. It holds in both directions.
export function limitLines(limit, load) {
  const size = Math.max(...limit.levels.filter(known), 0);
  const signs = load.levels.some((level) => level < -0.25 * size) ? [1, -1] : [1];
  const lines = signs.map((sign) => limit.low.map(([at, level]) => [at, known(level) ? sign * level : null]));
  const reached = load.range.filter(([, low, high], bin) =>
    known(limit.high[bin]?.[1]) && Math.max(high, -low) >= limit.high[bin][1]);
  const dot = (plot, [at, low, high]) =>
    svg("circle", { class: "overload", cx: plot.x(at), cy: plot.y(high >= -low ? high : low), r: 4 });
  const levels = lines.flat().map(([, level]) => level);
  return {
    levels,
    keys: [levels.length > 0 && ["line", "limit", word("limit")], reached.length > 0 && ["dot", "overload", word("overLimit")]],
    marks: (plot) => [
      lines.map((pairs) => plot.curve("limit", pairs.filter((pair) => pair.every(known)))),
      reached.map((bin) => dot(plot, bin)),
    ],
  };
}

// Every activation of a warning, or none if the list was cut: a part would pass for the whole.
export function activationsOf({ warnings }, name) {
  const listed = warnings.newest.filter((entry) => entry.name === name);
  return listed.length === warnings.counts[name] ? listed : [];
}

// Where a logbook entry begins and ends on the axis.
export function endsOf({ span }, entry) {
  const [first, last] = span.by === "time" ? [entry.start, entry.end] : [entry.chainage, entry.end_chainage];
  return [first ?? null, last ?? first ?? null];
}

export const stretches = (answer, plot, kind, entries) =>
  entries.map((entry) => endsOf(answer, entry)).filter((ends) => ends.every(known))
    .map((ends) => plot.stretch(kind, ...ends));
