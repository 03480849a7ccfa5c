import type { ClassInfo, Member, Relation } from './model.ts';

export interface ClassOptions {
  /** The classes to draw, by name. Left out: all but loose data. An unknown name is an error. */
  readonly only?: readonly string[];
  /** Which members to show: all (the default), some, or just those with these names. */
  readonly members?: 'all' | 'public' | 'fields' | 'none' | readonly string[];
}

/** The part of the model that a diagram shows. */
export function select(all: readonly ClassInfo[], options: ClassOptions): ClassInfo[] {
  const { only, members = 'all' } = options;
  checkNames('class', only ?? [], all);
  const chosen = all.filter((info) => only?.includes(info.name) ?? !isLooseData(info, all));
  const theirMembers = chosen.flatMap((info) => info.members);
  if (typeof members !== 'string') checkNames('member', members, theirMembers);
  const hidden = new Set(all.filter((info) => !chosen.includes(info)).map(({ id }) => id));
  const visible = (info: ClassInfo): Relation[] =>
    info.relations.filter(({ to }) => !hidden.has(to));
  const joined = new Set(
    chosen.flatMap((info) =>
      visible(info).flatMap(({ kind, to }) => (kind === 'uses' ? [] : [info.id, to])),
    ),
  );
  // Nearly every class uses the others, so that is drawn only where one would stand alone.
  const tellsSomething = (from: string, { kind, to }: Relation): boolean =>
    kind !== 'uses' || !joined.has(from) || !joined.has(to);
  return chosen.map((info) => ({
    ...info,
    members: info.members.filter((member) => shows(member, members)),
    relations: visible(info).filter((relation) => tellsSomething(info.id, relation)),
  }));
}

/** An interface without methods that no class implements or holds. */
function isLooseData({ id, kind, members }: ClassInfo, all: readonly ClassInfo[]): boolean {
  if (kind !== 'interface' || members.some((member) => member.kind !== 'field')) return false;
  const relations = all.flatMap((info) => (info.kind === 'interface' ? [] : info.relations));
  return !relations.some((relation) => relation.to === id && relation.kind !== 'uses');
}

function checkNames(
  noun: string,
  wanted: readonly string[],
  known: readonly { name: string }[],
): void {
  const names = new Set(known.map(({ name }) => name));
  const unknown = wanted.find((name) => !names.has(name));
  if (unknown === undefined) return;
  throw new Error(`There is no ${noun} "${unknown}". Choose from: ${[...names].join(', ')}.`);
}

function shows(member: Member, choice: NonNullable<ClassOptions['members']>): boolean {
  if (typeof choice !== 'string') return choice.includes(member.name);
  if (choice === 'public') return member.visibility === 'public';
  return choice === 'fields' ? member.kind === 'field' : choice === 'all';
}
