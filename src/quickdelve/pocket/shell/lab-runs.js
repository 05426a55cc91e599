// Carries the lab's runs, one at a time, from the game's worker to the helper that has numpy.
// See inside/lab_runs.py.

import { progress } from "./status.js";

export function labRuns(game, helper) {
  const waiting = new Map();
  let current;

  const tell = (news) => game.do("hear", news).catch(console.warn);

  async function carryOut() {
    for (const [run, work] of waiting) {
      current = run;
      const failed = ({ message }) => ({ failure: message.trim().split("\n").pop() });
      const { outcome, failure } = await helper.do("work", { run, work }).catch(failed);
      waiting.delete(run);
      progress("numpy", false);
      tell({ run, outcome, failure });
    }
    current = undefined;
  }

  return ({ run, work, share }) => {
    if (share !== undefined) tell({ run, share });
    else if (work) {
      waiting.set(run, work);
      if (!current) carryOut();
    } else if (run === current) helper.stop();
    else waiting.delete(run);
  };
}
