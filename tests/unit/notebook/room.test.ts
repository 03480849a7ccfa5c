import { expect, test } from 'vitest';
import { berthFor } from '#lib/notebook/prose/room.ts';
import { leavesProse } from '#lib/notebook/prose/sticking.ts';

const span = (top, height) => ({ top, bottom: top + height });

test('a figure sticks only if it leaves five lines and a half', () => {
  expect(leavesProse(603, 768, 30)).toBe(true);
  expect(leavesProse(604, 768, 30)).toBe(false);
});

test('a figure that is in the window and clear of the link stays where it is', () => {
  expect(berthFor(span(8, 500), span(600, 25), 768)).toBeNull();
  expect(berthFor(span(270, 500), span(100, 25), 768)).toBeNull();
});

test('any other takes the room between the link and the farther edge', () => {
  expect(berthFor(span(-100, 500), span(600, 25), 768)).toEqual({ edge: 'top', room: 592 });
  expect(berthFor(span(-900, 500), span(100, 25), 768)).toEqual({ edge: 'bottom', room: 635 });
  expect(berthFor(span(8, 600), span(590, 25), 768)).toEqual({ edge: 'top', room: 582 });
});
