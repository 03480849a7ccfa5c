import type { Recording } from '#lib/trace/query/recording.ts';
import { remembered } from '#lib/trace/query/remembered.ts';
import type { Ref, Value } from '#lib/trace/query/values.ts';
import { directionsOf, sampleTimes } from './directions.ts';
import { entriesOf, type Family, type Form, linksOf } from './family.ts';
import { findKin, findLetterNodes, type Kin, kindOf, type LinkField } from './kin.ts';
import { isObject, isVacant, pastIn, type PastOf } from './past.ts';
import { sampleObjects } from './sample.ts';

/** With more than this share of its links going to a node that has one already, it is no tree. */
const TANGLED = 0.2;
const MOST_WALKED = 1500;
const MOST_HELD = 64;

/** Every family of nodes in a run. */
export const familiesOf = remembered((recording: Recording): Family[] => {
  const past = pastIn(recording);
  const objects = sampleObjects(recording, ['object']);
  const addsByKey = recording.program.sites.some(({ assigns }) => assigns.includes('[]'));
  const letters = addsByKey ? findLetterNodes(past, objects) : new Set<Ref>();
  const others = objects.filter((object) => !letters.has(object));
  const families = findKin(past, others).flatMap((kin) => familyOf(recording, kin, others) ?? []);
  if (letters.size === 0) return families;
  const payload = payloadOf(past, [...letters], (_, held) => !held.some(isObject));
  const has = (value: Value): boolean => letters.has(value as Ref);
  return [{ form: 'tree', forward: [], back: null, payload, nils: new Set(), has }, ...families];
});

function familyOf(recording: Recording, whole: Kin, objects: readonly Ref[]): Family | null {
  const past = pastIn(recording);
  const nils = nilsOf(whole.links);
  const links = whole.links.map((link) => ({
    ...link,
    edges: link.edges.filter((ends) => !ends.some((end) => nils.has(end))),
  }));
  const kin = { ...whole, links, members: whole.members.filter((member) => !nils.has(member)) };
  const { forward, back } = directionsOf(recording, kin, objects);
  if (forward.length === 0 || onlyPairsUp(forward)) return null;
  const isMember = remembered((object: Ref) => kin.kinds.has(kindOf(past, object)));
  const family: Family = {
    form: plainForm(past, kin, forward),
    forward: forward.map(({ name, isMany }) => ({ name, isMany })),
    back: back?.name ?? null,
    payload: payloadOf(past, kin.members, (name) => !links.some((link) => link.name === name)),
    nils,
    has: (value) => isObject(value) && !nils.has(value) && isMember(value),
  };
  const isGraph =
    family.form === 'list' ? converges(recording, family) : isTangled(recording, family, kin);
  return isGraph ? { ...family, form: 'graph' } : family;
}

/** A node that others have on both sides, and that leads nowhere, stands for null. */
function nilsOf(links: readonly LinkField[]): Set<Value> {
  const direct = links.filter(({ isMany }) => !isMany).flatMap(({ edges }) => edges);
  const seen = new Set<string>();
  const doubles = new Map<Ref, number>();
  for (const [from, to] of direct) {
    const pair = `${from.id} ${to.id}`;
    if (seen.has(pair) && from !== to) doubles.set(to, (doubles.get(to) ?? 0) + 1);
    seen.add(pair);
  }
  const starts = new Set(direct.map(([from]) => from)).size;
  // Deleting from a red-black tree gives its nil a parent, so one field may lead on.
  const leadsOn = (node: Ref): boolean =>
    links.filter(({ edges }) => edges.some(([from, to]) => from === node && to !== node)).length >
    1;
  const common = [...doubles].filter(
    ([node, count]) => count > Math.max(1, starts / 3) && !leadsOn(node),
  );
  return new Set(common.map(([node]) => node));
}

/** Partners, or opponents: each has one other, which has it. */
function onlyPairsUp([{ edges, isMany }, ...others]: readonly LinkField[]): boolean {
  const partners = new Map(edges);
  const isMutual = edges.every(([from, to]) => partners.get(to) === from);
  return others.length === 0 && !isMany && isMutual;
}

function plainForm(past: PastOf, { members }: Kin, forward: readonly LinkField[]): Form {
  if (forward.every(({ isMany }) => !isMany)) {
    return forward.length === 1 ? 'list' : forward.length === 2 ? 'binary tree' : 'tree';
  }
  const holders = members.flatMap((member) => past(member).fields.get(forward[0].name) ?? []);
  const pasts = holders.filter((holder) => !isVacant(holder)).map((holder) => past(holder as Ref));
  const arePairs = pasts.every(({ lengths }) => lengths.length === 1 && lengths[0] === 2);
  const hasGaps = pasts.some(({ items }) => items.some(isVacant));
  return forward.length === 1 && arePairs && hasGaps ? 'binary tree' : 'tree';
}

/**
 * Each has one link, but many lead to the same node, as employees do to a boss. Nodes that were
 * taken out of a list do so too, so only those count that one collection still holds at the end.
 */
function converges(recording: Recording, family: Family): boolean {
  const end = recording.writes.length;
  return sampleObjects(recording, ['array', 'map']).some((holder) => {
    const held = entriesOf(recording, holder, end, 0, MOST_HELD).map(({ value }) => value);
    const nodes = [...new Set(held)].filter(family.has) as Ref[];
    const targets = nodes.flatMap((node) =>
      linksOf(recording, family, node, end).map(({ to }) => to),
    );
    const extra = targets.length - new Set(targets).size;
    return (
      extra > 1 && extra > TANGLED * targets.length && targets.every((to) => nodes.includes(to))
    );
  });
}

/** Each walk starts afresh, since a node that was taken out may still point into the tree. */
function isTangled(recording: Recording, family: Family, { members }: Kin): boolean {
  const tallies = sampleTimes(recording).map((time) => {
    const walked = new Set<Ref>();
    let [all, extra] = [0, 0];
    for (const start of members) {
      if (walked.has(start) || all > MOST_WALKED) continue;
      const seen = new Set([start]);
      for (const node of seen) {
        if (all > MOST_WALKED) break;
        const isNew = !walked.has(node);
        walked.add(node);
        for (const { to } of linksOf(recording, family, node, time)) {
          if (isNew || seen.has(to)) all++;
          if (seen.has(to)) extra++;
          seen.add(to);
        }
      }
    }
    return { all, extra };
  });
  // Two fields are good evidence of a tree, so it takes more than a slip or two to outweigh them.
  const least = family.forward.some(({ isMany }) => isMany) ? 1 : 3;
  const tangled = tallies.map(({ all, extra }) => extra >= least && extra > TANGLED * all);
  return tangled.at(-1)! || tangled.filter(Boolean).length > 1;
}

/** The field that best tells the nodes apart comes first. */
function payloadOf(
  past: PastOf,
  members: readonly Ref[],
  isPayload: (name: string, held: readonly Value[]) => boolean,
): string[] {
  const seen = new Map<string, Set<Value>>();
  for (const [name, held] of members.flatMap((member) => [...past(member).fields])) {
    const last = held.findLast((value) => !isVacant(value));
    if (isPayload(name, held)) seen.set(name, (seen.get(name) ?? new Set()).add(last));
  }
  const most = Math.max(...[...seen.values()].map(({ size }) => size));
  const first = [...seen].find(([, { size }]) => size > most / 2)?.[0];
  return [...seen.keys()].sort((a, b) => Number(b === first) - Number(a === first));
}
