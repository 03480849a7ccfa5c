import { catalogue } from '#lib/marking/catalogue.ts';
import { check } from '#lib/marking/check-answer.ts';
import { type Finding, jobKey, testAll } from '#lib/marking/marker.ts';
import { type Row, rowOf, untestedJobs } from '#lib/marking/sheet.ts';
import type { HandIn } from '#lib/progress/hand-in.ts';

/** Tests a hand-in as marking will, by the tests that this site has. */
export async function checkHandIn(
  handIn: HandIn,
  ids: readonly string[],
  signal: AbortSignal,
): Promise<Row> {
  const exercises = await Promise.all(ids.map((id) => catalogue.get(id)!()));
  const findings: Record<string, Finding> = {};
  const row = (): Row => rowOf({ path: '', handIn }, { exercises, known: ids, findings });
  await testAll(untestedJobs([row()]), { check, lanes: 2, signal }, (job, finding) => {
    findings[jobKey(job)] = finding;
  });
  return row();
}
