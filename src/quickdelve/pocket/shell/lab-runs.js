// Carries the lab's runs from the game's worker to the helpers that have numpy.
// See inside/lab_runs.py.

import { progress } from "./status.js";

// A second helper costs seconds and much memory, so it is only for getting past a long run.
const LONG_RUN = 10_000;

export function labRuns(game, [usual, spare]) {
  const waiting = new Map();
  const given = new Map();
  let timer;

  const tell = (news) => game.do("hear", news).catch(console.warn);
  const failed = ({ message }) => ({ failure: message.trim().split("\n").pop() });

  async function carryOut(helper, [run, work]) {
    waiting.delete(run);
    given.set(helper, { run, since: performance.now() });
    const { outcome, failure } = await helper.do("work", { run, work }).catch(failed);
    given.delete(helper);
    progress("numpy", false);
    tell({ run, outcome, failure });
    handOut();
  }

  function handOut() {
    clearTimeout(timer);
    for (const next of waiting) {
      const patience = given.get(usual)?.since + LONG_RUN - performance.now();
      if (!given.has(usual)) carryOut(usual, next);
      else if (patience > 0) timer = setTimeout(handOut, patience);
      else if (!given.has(spare)) carryOut(spare, next);
    }
  }

  return ({ run, work, share, early }) => {
    if (share !== undefined) return tell({ run, share, early });
    if (work) waiting.set(run, work);
    else if (!waiting.delete(run)) given.forEach((one, helper) => one.run === run && helper.stop());
    handOut();
  };
}
