// The agent counts seconds on the site's wall clock as if it were UTC, so no time zone applies.
import { multiples } from "./numbers.js";
import { word } from "./words.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];
const STEPS = [
  ...[1, 2, 5, 10, 15, 30].map((minutes) => minutes * MINUTE),
  ...[1, 2, 3, 6, 12].map((hours) => hours * HOUR),
  ...[1, 2, 7, 14, 30, 60, 120, 365].map((days) => days * DAY),
];

export const forInput = (seconds) => new Date(1000 * seconds).toISOString().slice(0, 19);
export const dateAndTime = (seconds) => forInput(seconds).slice(0, 16).replace("T", " ");
export const dayAndTime = (seconds) => dateAndTime(seconds).slice(5);
export const clock = (seconds) => forInput(seconds).slice(11);

export function period(start, end) {
  const [first, last] = [dateAndTime(start), dateAndTime(end)];
  const sameDay = first.slice(0, 10) === last.slice(0, 10);
  return `${first} – ${sameDay ? last.slice(11) : last}`;
}

export function duration(seconds) {
  if (seconds < 59.5) return word("inSeconds", Math.round(seconds));
  const minutes = Math.round(seconds / MINUTE);
  return minutes < 60 ? word("inMinutes", minutes) : word("inHours", Math.floor(minutes / 60), minutes % 60);
}

// At most about `most` pairs of a round time and its label.
export function timeTicks(start, end, most) {
  const least = (end - start) / most;
  const step = STEPS.find((seconds) => seconds >= least) ?? Math.ceil(least / DAY) * DAY;
  const label = (at) => {
    if (step >= 60 * DAY) return dateAndTime(at).slice(0, 7);
    return at % DAY ? clock(at).slice(0, 5) : dayAndTime(at).slice(0, 5);
  };
  return multiples(start, end, step).map((at) => [at, label(at)]);
}
