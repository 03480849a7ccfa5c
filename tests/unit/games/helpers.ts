import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { createActor } from 'xstate';

/** Games that the sources' Java played with a seeded generator. */
export function references(name) {
  const file = new URL(`../../fixtures/games/${name}.jsonl`, import.meta.url);
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Runs a machine to its end, and calls `visit` wherever it rests. */
export function drive(machine, { input, events }, visit = () => {}) {
  const lines = [];
  const states = [];
  const log = vi.spyOn(console, 'log').mockImplementation((line) => lines.push(line));
  const actor = createActor(machine, { input }).start();
  const waiting = [...events];
  try {
    for (;;) {
      const snapshot = actor.getSnapshot();
      if (snapshot.status === 'error') throw snapshot.error;
      const { game } = snapshot.context;
      states.push(snapshot.value.war ?? snapshot.value);
      visit(game, states.at(-1));
      const event = snapshot.can({ type: 'next' }) ? { type: 'next' } : waiting.shift();
      if (snapshot.status === 'done' || !event) return { game, states, lines };
      actor.send(event);
    }
  } finally {
    log.mockRestore();
  }
}
