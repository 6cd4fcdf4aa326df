// The frame of the page: the header, the banner, and the poll that keeps them live.
import { html, paintDrawings, show } from "./elements.js";
import { live, makeRoom } from "./live.js";
import { choice, chooseLanguage, word } from "./words.js";

const POLL_MS = 500;
const PATIENCE_MS = 2000;

const byId = (id) => document.getElementById(id);
const asked = new URLSearchParams(location.search);
const preference = (name) => asked.get(name) ?? localStorage.getItem(name);
let state = null;
let answering = false;

function drawButtons() {
  chooseLanguage(asked.get("language"), localStorage.getItem("language"), state?.language);
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const dark = (preference("theme") ?? system) === "dark";
  document.documentElement.lang = choice.language;
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  byId("language").textContent = word("otherLanguage");
  byId("theme").textContent = word(dark ? "light" : "dark");
}

function draw() {
  drawButtons();
  const lost = !answering || state.hung || state.health.state === "Stopped";
  const trouble = lost ? "agentLost" : state.health.state !== "Running" ? "noInput" : state.frozen && "frozen";
  document.body.classList.toggle("stale", Boolean(trouble));
  byId("banner").hidden = !trouble;
  show(byId("banner"), trouble && [html("strong", "", word(trouble)), html("span", "", word("notLive"))]);
  if (!state) return;

  const { plc_connected: connected, samples_missed: missed } = state.health;
  document.title = byId("machine").textContent = state.machine;
  show(byId("link"), !lost && [
    html("div", "", word(connected ? "connected" : "disconnected")),
    missed > 0 && html("div", "", word("missed", missed)),
  ]);
  byId("clock").textContent = lost ? "" : state.time;
  show(byId("screen"), live({ ...state, lost, stale: Boolean(trouble) }));
  makeRoom();
  paintDrawings();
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
    byId("screen").replaceChildren();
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
addEventListener("resize", draw);
// A phone that wakes up still shows what it drew before it slept.
document.addEventListener("visibilitychange", () => {
  answering = false;
  draw();
});
poll();
