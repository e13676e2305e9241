// Times as ratios to those of the kept release 2.0, since a time alone says more of the machine than of the game.

export const percentile = (values, share) =>
  values.sort((a, b) => a - b)[Math.floor((values.length - 1) * share)];
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/**
 * Makes a subject of `measure(site)`, which resolves to milliseconds by name. The two releases take turns,
 * so that a busy minute slows both. `goal` is `{ratio}` or `{ms}`.
 */
export const compared = (measure, goal, runs) => async (site) => {
  const [kept, built] = [[], []];
  for (let run = 0; run < runs; run++) {
    kept.push(await measure({ ...site, url: site.keptUrl }));
    built.push(await measure(site));
  }
  return Object.keys(built[0]).map((what) => {
    const [before, now] = [kept, built].map((results) => median(results.map((times) => times[what])));
    const shown = (ms) => `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;
    const measured = `${shown(now)}, ${(now / before).toFixed(2)} of release 2.0's ${shown(before)}`;
    return goal.ms
      ? [what, measured, `${goal.ms} ms`, now <= goal.ms]
      : [what, measured, `${goal.ratio} of 2.0's`, now <= before * goal.ratio];
  });
};
