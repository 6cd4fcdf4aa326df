// The history screen: the choice of a range, and what the logbook holds for it.
import { html, paintDrawings, show } from "./elements.js";
import { cableHistory } from "./history-cable.js";
import { tbmHistory } from "./history-tbm.js";
import { eventList, section, warningList } from "./history-lists.js";
import { span } from "./numbers.js";
import { dateAndTime, forInput, period } from "./times.js";
import { choice, word } from "./words.js";

const PRESETS = ["hour", "shift", "day", "week", "all"];
const QUERY_KEYS = ["last", "back", "from", "to", "from_m", "to_m", "by", "conductor"];
const RENEW_MS = 60_000;
const TIMEOUT_MS = 20_000;

const screen = document.getElementById("history");
const address = new URLSearchParams(location.search);
let query = Object.fromEntries([...address].filter(([key]) => QUERY_KEYS.includes(key)));
let [answer, problem, choosing] = [null, null, false];
let request = null;
let renewal = null;

// Asks again now, and goes on doing so while the screen is open.
export async function openHistory() {
  closeHistory();
  const mine = (request = new AbortController());
  const timeout = setTimeout(() => mine.abort(), TIMEOUT_MS);
  let outcome = [null, "historyFailed"];
  try {
    const response = await fetch(`history.json?${new URLSearchParams(query)}`, { signal: mine.signal });
    if (response.ok) outcome = [await response.json(), null];
    if (response.status === 400) outcome = [null, "badRange"];
  } catch {
    // The outcome says so.
  }
  clearTimeout(timeout);
  if (request !== mine) return;
  [answer, problem] = outcome;
  renewal = setTimeout(openHistory, RENEW_MS);
  drawHistory();
}

export function closeHistory() {
  clearTimeout(renewal);
  request?.abort();
  request = null;
}

export function drawHistory() {
  show(screen, controls(), html("div", "answer", body()));
  paintDrawings(screen);
}

function body() {
  if (problem) return html("p", "panel problem", word(problem));
  if (!answer) return html("p", "panel", word("loading"));
  const { times, chainages } = answer;
  const heading = times && html("div", "",
    html("h2", "", period(times.start, times.end)),
    chainages && html("div", "soft note", `${word("chainage")} ${span(chainages.start, chainages.end, 10)} m`));
  if (!answer.totals) return html("section", "panel empty", heading, word("nothingLogged"));
  const machines = [answer.totals.boring_s && tbmHistory(answer), answer.conductor && cableHistory(answer)].filter(Boolean);
  return [
    html("section", "panel summary", html("div", "title", heading, reportLinks()), machines.map(({ summary }) => summary)),
    machines.map(({ parts }) => parts),
    section("logged-warnings", word("warnings"), warningList(answer)),
    eventList(answer),
  ];
}

function reportLinks() {
  const { start, end } = answer.times;
  const asked = new URLSearchParams({ from: forInput(start), to: forInput(Math.ceil(end)), language: choice.language });
  const name = `report-${forInput(start).slice(0, 16).replace(":", "")}.csv`;
  return html("div", "buttons",
    html("a", { class: "button", href: `report.html?${asked}`, target: "_blank" }, word("report")),
    html("a", { class: "button", href: `report.csv?${asked}`, download: name }, "CSV"));
}

function controls() {
  const last = query.last ?? (query.from || query.from_m ? null : "shift");
  const back = Number(query.back ?? 0);
  const steps = last && last !== "all";
  const byChainage = query.by === "chainage";
  const button = (action, words, more = {}) => html("button", { type: "button", ...action, ...more }, words);
  const asks = (changes) => ({ "data-ask": JSON.stringify(changes) });
  const pressed = (yes) => ({ "aria-pressed": yes });
  const range = (changes) => asks({ by: query.by, conductor: query.conductor, ...changes });
  const step = (id, words, to, possible) =>
    button(range({ last, back: to }), words, { id, "aria-label": word(id), ...(!possible && { disabled: "" }) });
  return html("div", "controls",
    html("div", "buttons",
      step("earlier-range", "◀", back + 1, steps),
      PRESETS.map((name) => button(range({ last: name }), word(`last.${name}`), pressed(last === name))),
      step("later-range", "▶", back - 1, steps && back > 0),
      button({ id: "choose" }, word("chooseRange"), pressed(choosing || !last))),
    html("div", "buttons", (byChainage || answer?.chainages) && [
      button(asks({ ...query, by: "time" }), word("byTime"), pressed(!byChainage)),
      button(asks({ ...query, by: "chainage" }), word("byChainage"), pressed(byChainage)),
    ]),
    choosing && rangeForm(byChainage));
}

function rangeForm(byChainage) {
  const field = (name, end) => {
    const known = answer?.[byChainage ? "chainages" : "times"]?.[end];
    const kind = byChainage
      ? { name: `${name}_m`, type: "number", step: "any", value: known?.toFixed(1) ?? "" }
      : { name, type: "datetime-local", value: known ? dateAndTime(known).replace(" ", "T") : "" };
    return html("label", "", word(kind.name), html("input", { ...kind, required: "" }));
  };
  return html("form", "buttons", field("from", "start"), field("to", "end"), html("button", {}, word("showRange")));
}

// The address follows the choice, so that it can be kept or sent on.
function ask(wanted) {
  query = Object.fromEntries(Object.entries(wanted).filter(([, value]) => value));
  const url = new URL(location);
  for (const key of QUERY_KEYS) url.searchParams.delete(key);
  for (const [key, value] of Object.entries(query)) url.searchParams.set(key, value);
  window.history.replaceState(null, "", url);
  [answer, problem, choosing] = [null, null, false];
  drawHistory();
  openHistory();
}

screen.addEventListener("click", ({ target }) => {
  const { id, dataset } = target.closest("button") ?? { dataset: {} };
  if (dataset.ask) ask(JSON.parse(dataset.ask));
  if (dataset.conductor) ask({ ...query, conductor: dataset.conductor });
  if (id === "choose") {
    choosing = !choosing;
    drawHistory();
  }
});
screen.addEventListener("submit", (event) => {
  event.preventDefault();
  ask({ by: query.by, conductor: query.conductor, ...Object.fromEntries(new FormData(event.target)) });
});
