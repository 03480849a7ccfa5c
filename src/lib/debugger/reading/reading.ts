import type { Run } from '#lib/debugger/state/run.ts';
import { shortText } from '#lib/debugger/views/value-text.ts';
import { cardOf } from '#lib/table/cards.ts';
import { places } from '#lib/table/places.ts';
import { remembered } from '#lib/table/remembered.ts';
import type { Scene } from '#lib/table/scene.ts';
import type { Site } from '#lib/trace/program.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { Ref, type Value } from '#lib/trace/query/values.ts';
import { Focus } from './focus.ts';

/** A run, and how it is being read. */
export interface Reading {
  readonly run: Run;
  readonly recording: Recording;
  readonly focus: Focus;
  /** Face-down cards may be named. */
  readonly reveals: boolean;
}

export const FACE_DOWN = 'a face-down card';
const SCENES_KEPT = 64;

export function focusOf({ exhibit, recording }: Run, figure?: readonly string[]): Focus {
  return new Focus(recording, { program: exhibit.setup?.focus, figure, edited: exhibit.edited });
}

const scenesOf = remembered((_: Run) => new Map<number, Scene>());

/** The table at a step. One line's end is the next one's start, so the latest scenes are kept. */
export function sceneAt(run: Run, step: number): Scene | null {
  const layout = run.exhibit.setup?.table;
  if (!layout) return null;
  const scenes = scenesOf(run);
  const scene = scenes.get(step) ?? places(run.recording, layout, step);
  scenes.delete(step);
  scenes.set(step, scene);
  if (scenes.size > SCENES_KEPT) scenes.delete(scenes.keys().next().value!);
  return scene;
}

/** A value in a few characters, as it was at a step. */
export function valueAt({ run, recording, reveals }: Reading, value: Value, step: number): string {
  const at = Math.min(step, recording.lastStep);
  const time = recording.timeOf(at);
  const scene = !reveals && cardOf(recording, value, time) && sceneAt(run, at);
  const cards = scene ? [...scene.piles, ...scene.flights.map((flight) => flight.cards)] : [];
  const isHidden =
    value instanceof Ref && cards.flat().some(({ id, faceUp }) => id === value.id && !faceUp);
  return isHidden ? FACE_DOWN : shortText(recording, value, time);
}

export function textOf({ program }: Recording, { file, start, end }: Site): string {
  return program.files[file].text.slice(start, end);
}
