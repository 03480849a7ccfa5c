import type { Component } from 'svelte';
import lessons from 'virtual:course/lessons';
import { browser } from '$app/environment';
import { navigating } from '$app/state';

/** A chapter's component, or the home page's for the empty address. */
export async function loadLesson(slug: string): Promise<Component | undefined> {
  const { default: Body, faceupFigures = [] } = (await lessons.get(slug)?.()) ?? {};
  // A page that the server sent has its figures drawn. Any other must draw them before it scrolls.
  if (!browser || navigating.to) await Promise.all(faceupFigures.map((figure) => figure.load()));
  return Body;
}
