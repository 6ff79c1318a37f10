// Checks a page for accessibility with axe-core.
import assert from 'node:assert/strict';
import axe from 'axe-core';

/** Fails with each rule that the page now breaks, and where. */
export async function assertAccessible(page) {
  // Evaluated, since the page's policy would refuse a script element.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
  assert.deepEqual(faults, []);
}
