import { listed } from '#lib/text/phrases.ts';
import { bare, signatureOf } from './box.ts';
import type { ClassInfo, Member, Relation } from './model.ts';

const KINDS = { class: 'Class', abstract: 'Abstract class', interface: 'Interface', enum: 'Enum' };
const COUNTS: Record<string, string> = { '1': 'one', '0..1': 'at most one', '*': 'any number of' };

/** One line for each class: what it is, what it is related to, and its members. */
export function describeClasses(classes: readonly ClassInfo[]): string[] {
  const names = new Map(classes.map(({ id, name }) => [id, name]));
  const describeRelation = ({ kind, to, role = '', multiplicity = '' }: Relation): string => {
    const name = names.get(to) ?? to;
    if (kind !== 'has') return `${kind} ${name}`;
    return `has ${COUNTS[multiplicity] ?? multiplicity} ${name} in ${bare(role)}`;
  };
  return classes.map(({ kind, name, relations, members }) => {
    const heading = `${KINDS[kind]} ${name} ${listed(relations.map(describeRelation))}`.trim();
    if (members.length === 0) return `${heading}.`;
    return `${heading}. Members: ${members.map(describeMember).join('; ')}.`;
  });
}

function describeMember(member: Member): string {
  const modifiers = [member.visibility, member.static && 'static', member.abstract && 'abstract'];
  const type = member.type && `: ${member.type}`;
  return `${modifiers.filter(Boolean).join(' ')} ${signatureOf(member)}${type}`;
}
