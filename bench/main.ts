import { cpus } from 'node:os';
import { benchChecks } from './checks.ts';
import { benchFrames } from './frames.ts';
import { benchLab } from './lab.ts';
import { benchMarking } from './marking.ts';
import { benchQueries } from './queries.ts';
import { benchRecording } from './recording.ts';
import { figure, milliseconds, type Row, table, times } from './table.ts';
import { benchWaits } from './waits.ts';

async function labTables(): Promise<Row[][]> {
  const { games, nodeSeconds, pageSeconds, frameMilliseconds } = await benchLab();
  const row = {
    Games: figure(games),
    Node: figure(nodeSeconds, ' s'),
    'The lab': figure(pageSeconds, ' s'),
    'Against Node': times(pageSeconds / nodeSeconds),
    'Between frames, p95': milliseconds(frameMilliseconds.p95),
    Longest: milliseconds(frameMilliseconds.longest),
  };
  return [[row]];
}

async function markingTables(): Promise<Row[][]> {
  const { handIns, answers, seconds } = await benchMarking();
  return [[{ 'Hand-ins': figure(handIns), Answers: figure(answers), Time: figure(seconds, ' s') }]];
}

const PARTS: Record<string, () => Promise<Row[][]>> = {
  recording: benchRecording,
  queries: benchQueries,
  frames: benchFrames,
  waits: benchWaits,
  checks: benchChecks,
  lab: labTables,
  marking: markingTables,
};

const named = process.argv.slice(2).filter((word) => word !== '--cpu');
const unknown = named.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`"${unknown}" is not a part. The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

console.log(
  `Measured on ${cpus().length} cores (${cpus()[0].model}) with Node ${process.version}.`,
);
for (const name of named.length > 0 ? named : Object.keys(PARTS)) {
  console.log(`\n## ${name[0].toUpperCase()}${name.slice(1)}`);
  for (const rows of await PARTS[name]()) console.log(`\n${table(rows)}`);
}
