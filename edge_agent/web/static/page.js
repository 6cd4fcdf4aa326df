import { cable } from "./cable.js";
import { cycle } from "./cycle.js";
import { figure, html, number } from "./elements.js";
import { torque } from "./torque.js";
import { choice, said, word } from "./words.js";

const POLL_MS = 500;
const PATIENCE_MS = 2000;
const HIGH_SEVERITY = 700;
const DRAWINGS = { torque, cycle, cable };
const INVALID = ["bad", "held", "lost", "failed"];

const byId = (id) => document.getElementById(id);
const asked = new URLSearchParams(location.search);
const preference = (name) => asked.get(name) ?? localStorage.getItem(name);
let state = null;
let answering = false;

function plain(task) {
  const scalars = Object.values(task.outputs).filter((output) => !Array.isArray(output.value));
  const shown = (value) => (typeof value === "number" ? number(value) : String(value ?? "—"));
  return { body: [html("div", "figures", scalars.map((o) => figure(said(o.label), shown(o.value), o.unit)))], notes: [] };
}

function panel(name, task, lost, stale) {
  if (lost) {
    const blank = Object.entries(task.outputs).map(([id, output]) => [id, { ...output, value: null }]);
    task = { ...task, status: "lost", outputs: Object.fromEntries(blank) };
  }
  if (stale) task = { ...task, reason: null, trend: [] };
  const { body, notes } = (DRAWINGS[name] ?? plain)(task, state);
  const look = INVALID.includes(task.status) ? "invalid" : task.status;
  return html("section", `panel ${name}`,
    html("div", "title", html("h2", "", said(task.label)), html("span", `status ${look}`, word(task.status))),
    body,
    task.reason && html("div", "reason", said(task.reason)),
    html("div", "foot", [`${word("model")} ${task.model || word("noModel")}`, ...notes].map((note) => html("span", "", note))));
}

function warnings(stale) {
  const line = (warning, look, label) =>
    html("p", look, warning.start, html("b", "", label), said(warning.message));
  return [
    html("h2", "", word(stale ? "lastKnown" : "warnings")),
    ...state.active.map((w) => line(w, w.severity >= HIGH_SEVERITY ? "high" : "low", said(w.label))),
    ...(state.active.length || stale ? [] : [html("p", "soft", word("noWarnings"))]),
    ...state.recent.map((w) => line(w, "soft", `${said(w.label)} (${word("cleared")})`)),
  ];
}

function draw() {
  choice.language = preference("language") ?? state?.language ?? "en";
  const dark = (preference("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches && "dark")) === "dark";
  document.documentElement.lang = choice.language;
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  byId("language").textContent = word("otherLanguage");
  byId("theme").textContent = word(dark ? "light" : "dark");

  const lost = !answering || state.hung || state.health.state === "Stopped";
  const stale = lost || state.health.state !== "Running";
  document.body.classList.toggle("stale", stale);
  byId("banner").hidden = !stale;
  byId("banner").replaceChildren(html("strong", "", word(lost ? "agentLost" : "noInput")), word("notLive"));
  if (!state) return;

  const { plc_connected: connected, samples_missed: missed } = state.health;
  document.title = byId("machine").textContent = state.machine;
  byId("link").textContent = lost ? ""
    : word(connected ? "connected" : "disconnected") + (missed ? ` · ${missed} ${word("missed")}` : "");
  byId("clock").textContent = lost ? "" : state.time;
  byId("warnings").replaceChildren(...warnings(stale));
  byId("tasks").replaceChildren(...Object.entries(state.tasks).map(([name, task]) => panel(name, task, lost, stale)));
}

async function poll() {
  try {
    const response = await fetch("state.json", { signal: AbortSignal.timeout(PATIENCE_MS) });
    state = await response.json();
    answering = true;
  } catch {
    answering = false;
  }
  setTimeout(poll, POLL_MS);
  try {
    draw();
  } catch (error) {
    // A half-drawn page would keep its old numbers, and they would look live.
    byId("tasks").replaceChildren();
    [state, answering] = [null, false];
    draw();
    throw error;
  }
}

function toggle(name, next) {
  byId(name).addEventListener("click", () => {
    asked.delete(name);
    localStorage.setItem(name, next());
    draw();
  });
}

toggle("language", () => (choice.language === "zh" ? "en" : "zh"));
toggle("theme", () => (document.documentElement.dataset.theme === "dark" ? "light" : "dark"));
// A phone that wakes up still shows what it drew before it slept.
document.addEventListener("visibilitychange", () => {
  answering = false;
  draw();
});
poll();
