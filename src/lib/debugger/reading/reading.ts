import type { Run } from '#lib/debugger/state/run.ts';
import { places } from '#lib/table/places.ts';
import { remembered } from '#lib/table/remembered.ts';
import type { Scene } from '#lib/table/scene.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { Focus } from './focus.ts';

/** A run, and how it is being read. */
export interface Reading {
  readonly run: Run;
  readonly recording: Recording;
  readonly focus: Focus;
  /** Face-down cards may be named. */
  readonly reveals: boolean;
}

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
