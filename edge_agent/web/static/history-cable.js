// A shearer's history: each conductor's stress peaks, and the damage added.
import { figure, html } from "./elements.js";
import { activationsOf, chart, limitLines, stretches, trendOf } from "./history-charts.js";
import { section, table } from "./history-lists.js";
import { known, number, smallPercent } from "./numbers.js";
import { duration, period } from "./times.js";
import { word } from "./words.js";

export function cableHistory(answer) {
  const { totals, conductor, shifts } = answer;
  const names = Object.keys(totals).map((series) => series.match(/^Cable\.(.+)\.Stress$/)?.[1]).filter(Boolean);
  const conductors = names.map((name) => {
    const [stress, limit, added] = ["Stress", "Stress.Limit", "Damage.Added"].map((end) => totals[`Cable.${name}.${end}`]);
    const peak = stress.high >= -stress.low ? stress.high : stress.low;
    return { name, peak, unit: stress.unit, limit: limit?.low, added: added?.total };
  });
  const chosen = conductors.find(({ name }) => name === conductor);
  return {
    summary: html("div", "figures",
      figure(word("observed"), duration(totals.observed_s.total), ""),
      figure(`${word("peakStress")}: ${conductor}`, number(chosen.peak), chosen.unit),
      known(chosen.added) && figure(`${word("fatigueAdded")}: ${conductor}`, smallPercent(chosen.added), "")),
    parts: [
      html("section", "panel", stressChart(answer), known(chosen.added) && damageChart(answer)),
      section("conductors", word("conductor"), conductorTable(conductors, conductor)),
      known(chosen.added) && section("shifts", `${word("eachShift")}: ${conductor}`,
        table([word("last.shift"), word("fatigueAdded")], shifts.map(({ span, added }) =>
          [period(span.start, span.end), smallPercent(added[conductor])]).reverse())),
    ],
  };
}

function conductorTable(conductors, chosen) {
  const headers = [word("tapToChart"), word("peakStress"), word("limit"), word("fatigueAdded")];
  return table(headers, conductors.map(({ name, peak, unit, limit, added }) => [
    html("button", { type: "button", "data-conductor": name, "aria-pressed": name === chosen }, name),
    html("span", Math.abs(peak) >= limit ? "missed" : "", `${number(peak, limit)} ${unit}`),
    number(limit),
    smallPercent(added),
  ]));
}

function stressChart(answer) {
  const stress = trendOf(answer, `Cable.${answer.conductor}.Stress`);
  const limit = limitLines(trendOf(answer, `Cable.${answer.conductor}.Stress.Limit`), stress);
  const warned = activationsOf(answer, "Overstress");
  return chart(answer, {
    name: "stress-trend",
    title: `${word("stress")}: ${answer.conductor}`,
    unit: stress.unit,
    levels: [...stress.levels, ...limit.levels],
    keys: [
      ["line", "mean", word("highest")],
      ["area", "band", word("lowToHigh")],
      ...limit.keys,
      warned.length > 0 && ["area", "warned", word("anyOverstress")],
    ],
    marks: (plot) => [
      stretches(answer, plot, "warned", warned),
      plot.band("band", stress.range, stress.longestGap),
      plot.curve("mean", stress.high, stress.longestGap),
      limit.marks(plot),
    ],
  });
}

// In millionths of the index where a percentage would need a row of zeros.
function damageChart(answer) {
  const added = trendOf(answer, `Cable.${answer.conductor}.Damage.Added`);
  const whole = added.total.reduce((sum, [, damage]) => sum + damage, 0);
  const [scale, unit] = whole < 1e-3 ? [1e6, word("millionths")] : [100, "%"];
  let sum = 0;
  const running = added.total.map(([at, damage]) => [at, scale * (sum += damage)]);
  return chart(answer, {
    name: "damage-trend",
    title: `${word("fatigueAdded")}: ${answer.conductor}`,
    unit,
    levels: [Math.max(scale * whole, 0.01)],
    marks: (plot) => plot.curve("mean", running, added.longestGap),
  });
}
