// Carries the lab's runs from the game's worker to the helper that has numpy. See inside/lab_runs.py.

import { progress } from "./status.js";

// How long a run that nobody may be waiting for can hold up a newer one.
const PATIENCE = 15_000;

export function labRuns(game, helper) {
  let current;
  let next;
  let timer;

  const tell = (news) => game.do("hear", news).catch(console.warn);

  async function carryOut() {
    clearTimeout(timer);
    [current, next] = [next, undefined];
    if (!current) return;
    const { run } = current;
    const { outcome, failure } = await helper.do("work", current).catch(({ message }) => ({ failure: message.trim().split("\n").pop() }));
    progress("numpy", false);
    tell({ run, outcome, failure });
    carryOut();
  }

  return ({ run, work, share }) => {
    const pushedOut = "This run was stopped to make room for a newer one.";
    if (share !== undefined) tell({ run, share });
    else if (work) {
      if (next) tell({ run: next.run, failure: pushedOut });
      next = { run, work };
      if (!current) return carryOut();
      const older = current;
      const pushOut = () => (timer = setTimeout(() => current === older && helper.stop(new Error(pushedOut)), PATIENCE));
      helper.start().then(pushOut, () => {});
    } else if (next?.run === run) next = undefined;
    else if (current?.run === run) helper.stop();
  };
}
