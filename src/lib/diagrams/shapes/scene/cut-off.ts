import { NONE } from '#lib/trace/format.ts';
import type { Ref } from '#lib/trace/query/values.ts';
import type { Forest } from './forest.ts';
import type { Sight } from './sight.ts';

const WRITES_SEARCHED = 100;

/**
 * Adds the nodes that a write has left with nothing leading to them. One node is shown until the
 * next stop. Several are likely to be a lost tail, so they stay for a while.
 */
export function plantCutOff(sight: Sight, forest: Forest, drawn: ReadonlySet<Ref>): void {
  const { recording, time, timeBefore } = sight;
  const { writes, values, heap } = recording;
  const isGone = (node: Ref): boolean => !forest.treeOf.has(node) && !drawn.has(node);
  for (let write = time - 1; write >= Math.max(0, time - WRITES_SEARCHED); write--) {
    const earlier = writes.before(writes.ownerOf(write), writes.keyOf(write), write);
    const old = earlier === NONE ? null : values.decode(writes.codeOf(earlier));
    if (!forest.family.has(old) || !isGone(old as Ref)) continue;
    const writer = heap.objectWritten(write);
    if (writer && forest.family.has(writer) && !forest.treeOf.has(writer)) continue;
    const isTail =
      writer !== null &&
      forest.treeOf.get(writer)?.cutOff === false &&
      forest.linksOf(old as Ref).some(({ to }) => to !== old && isGone(to));
    if (write >= timeBefore || isTail) forest.plant([old as Ref], true);
  }
}
