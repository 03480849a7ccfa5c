import type { Point } from '#lib/diagrams/geometry.ts';
import { monoWidth, sansWidth, shorten } from '#lib/diagrams/text.ts';
import type { ClassInfo, Member } from './model.ts';
import { MEMBER_SIZE, ROW_HEIGHT, TITLE_SIZE, type ClassBox, type MemberRow } from './shapes.ts';

export type UnplacedBox = Omit<ClassBox, keyof Point>;

const SIGNS = { public: '+', protected: '#', private: '−' };
const HEAD_HEIGHT = 26;
const LONGEST_ROW = 38;

export function boxOf(info: ClassInfo): UnplacedBox {
  const { id, name, kind, file, line, typeParameters, members } = info;
  const title = typeParameters.length > 0 ? `${name}<${typeParameters.join(', ')}>` : name;
  const stereotype = kind === 'class' ? '' : `«${kind}»`;
  const headHeight = HEAD_HEIGHT + (stereotype ? 11 : 0);
  const isField = (member: Member): boolean => member.kind === 'field';
  const rows: MemberRow[] = [];
  const rules: number[] = [];
  let height = headHeight;
  for (const compartment of [members.filter(isField), members.filter((m) => !isField(m))]) {
    if (compartment.length === 0) continue;
    rules.push(height);
    rows.push(...compartment.map((member, n) => rowOf(member, kind, height + 3 + n * ROW_HEIGHT)));
    height += compartment.length * ROW_HEIGHT + 6;
  }
  const widths = rows.map((row) => monoWidth(`+ ${row.text}${row.type}`, MEMBER_SIZE) + 14);
  const width = Math.max(titleWidth(title), ...widths);
  const source = { file, line };
  return { id, name, title, kind, source, stereotype, headHeight, rows, rules, width, height };
}

export function outsideBox(name: string): UnplacedBox {
  const title = shorten(name, LONGEST_ROW);
  const size = { width: titleWidth(title), height: HEAD_HEIGHT, headHeight: HEAD_HEIGHT };
  const empty = { source: null, stereotype: '', rows: [], rules: [] };
  return { id: name, name, title, kind: 'outside', ...size, ...empty };
}

/** A member without its own type: `cards`, `get size`, `take(count: number)`. */
export function signatureOf({ name, kind, parameters }: Member, withTypes = true): string {
  if (kind === 'field') return bare(name);
  if (kind === 'get' || kind === 'set') return `${kind} ${bare(name)}`;
  const list = parameters.map((p) => (withTypes && p.type ? `${p.name}: ${p.type}` : p.name));
  return `${bare(name)}(${list.join(', ')})`;
}

/** In UML `#` means protected, so a `#private` name is written without it. */
export function bare(name: string): string {
  return name.replace(/^#/, '');
}

function titleWidth(title: string): number {
  return Math.max(84, sansWidth(title, TITLE_SIZE) + 24);
}

function rowOf(member: Member, owner: ClassInfo['kind'], top: number): MemberRow {
  const type = member.type && member.type !== 'void' ? shorten(`: ${member.type}`, 24) : '';
  const room = LONGEST_ROW - type.length;
  const text = shorten(signatureOf(member, signatureOf(member).length <= room), LONGEST_ROW);
  const sign = owner === 'enum' ? '' : SIGNS[member.visibility];
  const { name, abstract } = member;
  return { name, static: member.static, abstract, sign, text, type, top };
}
