// The history's tables and lists.
import { html, row } from "./elements.js";
import { DASH, known, number } from "./numbers.js";
import { dayAndTime, duration } from "./times.js";
import { lookOf } from "./warnings.js";
import { said, word } from "./words.js";

export const section = (name, title, ...children) =>
  html("section", `panel ${name}`, html("h2", "", title), children);

export const table = (headers, rows) =>
  html("div", "scrolls", html("table", "",
    html("thead", "", row("th", headers)),
    html("tbody", "", rows.map((cells) => row("td", cells)))));

export const countOf = ({ counts }) => Object.values(counts).reduce((sum, count) => sum + count, 0);

export const chainageOf = ({ chainage }) => (known(chainage) ? `${number(chainage, 10)} m` : DASH);

// A long list comes cut to its newest entries, which it must say.
export function listed(list, draw) {
  if (!list.newest.length) return html("p", "soft", word("none"));
  const cut = list.newest.length < countOf(list);
  return [draw(list.newest), cut && html("p", "soft note", word("newestOf", list.newest.length, countOf(list)))];
}

export function warningList({ warnings, own_users: ownUsers }) {
  const labels = Object.fromEntries(warnings.newest.map(({ name, label }) => [name, said(label)]));
  const counts = Object.entries(warnings.counts).map(([name, count]) => html("span", "", `${labels[name]} × ${count}`));
  return [
    html("div", "counts", counts),
    listed(warnings, (newest) => html("div", "scrolls", newest.map((entry) => warning(entry, ownUsers)))),
  ];
}

function warning(entry, ownUsers) {
  const facts = [
    entry.open ? word("stillOn") : duration(entry.end - entry.start),
    known(entry.peak) && `${word("highest")} ${number(entry.peak)} ${entry.unit}`,
    known(entry.ring) && `${word("number")} ${entry.ring}`,
    known(entry.chainage) && chainageOf(entry),
  ];
  const user = said(ownUsers[entry.user]) || entry.user || DASH;
  const acknowledged = known(entry.acknowledged) && word("acknowledged", dayAndTime(entry.acknowledged), user);
  return html("div", `entry was-${lookOf(entry)}`,
    html("div", "",
      html("time", "", dayAndTime(entry.start)),
      html("b", "", said(entry.label)),
      html("span", "soft", facts.filter(Boolean).join(" · "))),
    html("div", "", said(entry.message)),
    html("div", "soft", acknowledged, entry.comment && html("q", "", entry.comment)));
}

export function eventList({ gaps, changes }) {
  const list = (entries, words) => listed(entries, (newest) => html("div", "scrolls", newest.map((entry) =>
    html("div", "entry", html("time", "", dayAndTime(entry.start)), words(entry)))));
  return [
    gaps.newest.length > 0 && section("gaps", word("gaps"), list(gaps, (gap) => duration(gap.seconds))),
    changes.newest.length > 0 && section("changes", word("changes"), list(changes, (change) => said(change.text))),
  ];
}
