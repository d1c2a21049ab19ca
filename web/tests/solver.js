// A solver such as a user writes. Each option replaces one piece of it.

const steps = { ">": [0, 1], v: [1, 0], "<": [0, -1], "^": [-1, 0] };
const turns = { ">": "^v", v: "<>", "<": "^v", "^": "<>" };

/** Gives the answer as it would be typed, and the number of states that were free to turn. */
export function search(text, part, options = {}) {
  const [minRun, maxRun] = part === 1 ? [1, 3] : [4, 10];
  const {
    countsStart = false,
    turnsFrom = turns,
    mayGoOn = ({ run }) => run < maxRun,
    isPaid = () => true,
    keysOf = ({ row, col, way, run }) => [`${[row, col, way, run]}`],
  } = options;
  const rows = text.trim().split("\n");
  const seen = new Set();
  const queue = [];
  const step = ({ row, col, heat }, way, run) => {
    const next = { row: row + steps[way][0], col: col + steps[way][1], way, run, heat };
    const digit = rows[next.row]?.[next.col];
    if (digit === undefined) return;
    if (isPaid(next)) next.heat += Number(digit);
    queue[next.heat] ??= [];
    queue[next.heat].push(next);
  };
  const start = { row: 0, col: 0, heat: countsStart ? Number(rows[0][0]) : 0 };
  for (const way of ">v") step(start, way, 1);

  let states = 0;
  for (const state of cheapestFirst(queue)) {
    const keys = keysOf(state);
    if (seen.has(keys[0])) continue;
    for (const key of keys) seen.add(key);
    if (mayGoOn(state)) step(state, state.way, state.run + 1);
    if (state.run < minRun) continue;
    states++;
    if (state.row === rows.length - 1 && state.col === rows[0].length - 1) {
      return { answer: `${state.heat}`, states };
    }
    for (const way of turnsFrom[state.way]) step(state, way, 1);
  }
  return { answer: "none", states };
}

function* cheapestFirst(queue) {
  for (const bucket of queue) yield* bucket ?? [];
}

/** Options for `search`. */
export const bugs = {
  "a start that is paid for": { countsStart: true },
  "a wrong table of turns": { turnsFrom: { ...turns, "^": "<" } },
  "a key by position": { keysOf: ({ row, col }) => [`${[row, col]}`] },
  "free skipped cells": { isPaid: ({ run }) => run >= 4 },
  "a limit on one axis": { mayGoOn: ({ way, run }) => run < 3 || "^v".includes(way) },
};
