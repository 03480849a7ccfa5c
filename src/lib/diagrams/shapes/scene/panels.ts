import { drawBuckets } from '#lib/diagrams/shapes/draw/buckets.ts';
import { graphOfKeys } from '#lib/diagrams/shapes/draw/graph-of-keys.ts';
import { graphOfNodes } from '#lib/diagrams/shapes/draw/graph-of-nodes.ts';
import { drawGraph } from '#lib/diagrams/shapes/draw/graph.ts';
import { drawGrid } from '#lib/diagrams/shapes/draw/grid.ts';
import { drawLists } from '#lib/diagrams/shapes/draw/list.ts';
import { drawRow } from '#lib/diagrams/shapes/draw/row.ts';
import { drawTrees } from '#lib/diagrams/shapes/draw/tree.ts';
import type { Drawing, Panel } from '#lib/diagrams/shapes/model.ts';
import { contentsOf, isCollection } from '#lib/diagrams/shapes/survey/past.ts';
import type { Role } from '#lib/diagrams/shapes/survey/survey.ts';
import type { Ref } from '#lib/trace/query/values.ts';
import { type Grove, grovesOf } from './groves.ts';
import { headingOf, isToldInFull, ownersOf } from './headings.ts';
import { markersAt } from './markers.ts';
import { panelOf } from './panel.ts';
import type { Sight } from './sight.ts';
import type { Stage } from './stage.ts';
import { Walk } from './walk.ts';

/** The shapes at one step, before they have places. */
export interface Panels {
  readonly panels: readonly Panel[];
  /** The objects that the panels stand for. */
  readonly drawn: ReadonlySet<Ref>;
  /** Some are more than an array that happens to be there. */
  readonly isStrong: boolean;
}

const MOST_PANELS = 12;

export function panelsAt(sight: Sight, room: number): Panels {
  const { survey } = sight;
  const walk = new Walk(sight);
  const common = { sight, walk, markers: markersAt(sight, walk), room, drawn: new Set<Ref>() };
  const { drawn, markers } = common;
  const titled = new Set<Ref | null>();
  const panels: Panel[] = [];
  const add = (owner: Ref | null, make: (stage: Stage, isFirst: boolean) => Panel): void => {
    if (panels.length === MOST_PANELS) return;
    panels.push(make({ ...common, owner }, !owner || !titled.has(owner)));
    titled.add(owner);
  };
  const collections = [...walk.found].flatMap((holder) => {
    const role = survey.familyOf(holder) ? null : survey.roleOf(holder);
    return role && isDrawnAs(common, holder, role) ? [{ holder, role }] : [];
  });
  const addCollections = (passes: (role: Role, holder: Ref) => boolean): void => {
    for (const { holder, role } of collections) {
      if (drawn.has(holder) || !passes(role, holder)) continue;
      const [owner = null] = ownersOf(walk, holder).filter((one) => !isCollection(one));
      add(owner, (stage, isFirst) => {
        drawn.add(holder);
        const heading = headingOf(stage, `${holder.id}`, holder, isFirst);
        return panelOf(stage, heading, drawCollection(stage, holder, role));
      });
    }
  };

  // What holds others comes first, so that a bucket or a grid's row is not drawn again by itself.
  addCollections(({ form, evidence }) => form !== 'row' && evidence === 'strong');
  for (const family of survey.families) {
    for (const grove of grovesOf(sight, walk, family, drawn)) {
      add(grove.owner, (stage, isFirst) => grovePanel(stage, grove, isFirst));
    }
  }
  const isMarked = (role: Role, holder: Ref): boolean =>
    role.evidence === 'strong' || (holder.type.kind === 'array' && markers.has(holder));
  const isStrong =
    panels.length > 0 || collections.some(({ role, holder }) => isMarked(role, holder));
  const isWanted = (role: Role, holder: Ref): boolean =>
    isMarked(role, holder) || (walk.isNear(holder) && (isStrong || role.evidence === 'plain'));
  addCollections((role, holder) => role.form !== 'row' && isWanted(role, holder));
  addCollections(isWanted);
  for (const owner of titled)
    if (owner && isToldInFull({ ...common, owner }, owner)) drawn.add(owner);
  return { panels, drawn, isStrong };
}

/**
 * An array that two objects share keeps its box and both arrows. So do a game's cards, and hands
 * of cards, which are rows of faces in their boxes already.
 */
function isDrawnAs({ sight, walk }: Omit<Stage, 'owner'>, holder: Ref, { form }: Role): boolean {
  const { survey, view, time, recording } = sight;
  const isShared = ownersOf(walk, holder).length > 1;
  const [first] = contentsOf(survey.past, holder);
  const isNested = isCollection(first);
  const inner = isNested ? contentsOf(survey.past, first as Ref)[0] : first;
  const hasFaces =
    view.faceOf(inner, recording.writes.length) !== null || view.faceOf(inner, time) !== null;
  if (hasFaces && (recording.machine || (isNested && form !== 'buckets'))) return false;
  return !(isShared && form === 'row');
}

function drawCollection(stage: Stage, holder: Ref, role: Role): Drawing {
  const name = stage.walk.nameOf(stage.walk.holdersOf(holder)[0], stage.owner);
  if (role.form === 'graph') return drawGraph(stage, graphOfKeys(stage, holder, role));
  if (role.form === 'buckets') return drawBuckets(stage, holder, name);
  return role.form === 'row'
    ? drawRow(stage, holder, name)
    : drawGrid(stage, holder, name, role.form === 'grid');
}

function grovePanel(stage: Stage, grove: Grove, isFirst: boolean): Panel {
  const { family } = grove.forest;
  const drawing =
    family.form === 'graph'
      ? drawGraph(stage, graphOfNodes(stage, grove))
      : (family.form === 'list' ? drawLists : drawTrees)(stage, grove);
  for (const { nodes } of grove.trees) for (const node of nodes) stage.drawn.add(node);
  const key = `${stage.owner?.id ?? 'loose'} family ${stage.sight.survey.families.indexOf(family)}`;
  if (stage.owner) return panelOf(stage, headingOf(stage, key, null, isFirst), drawing);
  const title = grove.trees[0].nodes[0].type.name;
  return panelOf(
    stage,
    { key, title: title === 'Object' ? 'Objects' : title, object: null, names: [], facts: [] },
    drawing,
  );
}
