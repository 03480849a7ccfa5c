// With no files to open, paths are only text. These are the POSIX rules.
import { outside } from './outside.ts';

export const sep = '/';

export const isAbsolute = (path: string): boolean => path.startsWith('/');

export function normalize(path: string): string {
  const parts: string[] = [];
  for (const part of path.split('/').filter((part) => part && part !== '.')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '..' || !isAbsolute(path)) parts.push(part);
  }
  const body = parts.join('/') || (isAbsolute(path) ? '' : '.');
  return `${isAbsolute(path) ? '/' : ''}${body}${body && path.endsWith('/') ? '/' : ''}`;
}

export const join = (...paths: string[]): string => normalize(paths.filter(Boolean).join('/'));

export function resolve(...paths: string[]): string {
  const all = [outside.request.shell?.env.PWD ?? '/', ...paths];
  return join(...all.slice(all.findLastIndex(isAbsolute))).replace(/(?<=.)\/$/, '');
}

export function dirname(path: string): string {
  return path.replace(/\/*[^/]*\/*$/, '') || (isAbsolute(path) ? '/' : '.');
}

export function basename(path: string, ending = ''): string {
  const name = /([^/]*)\/*$/.exec(path)![1];
  return ending && name !== ending && name.endsWith(ending) ? name.slice(0, -ending.length) : name;
}

export const extname = (path: string): string =>
  /(?<=[^.].*)\.[^.]*$/.exec(basename(path))?.[0] ?? '';
