import { fromPlugins } from './config.ts';

const IN_A_CHAPTER = /\/(?:\d+-)?([^/]+)\/programs\/([^/]+?)(?:\/main|\/machine)?\.ts$/;
const IN_A_PLUGIN = /^(.*)\/([^/]+)\/(?:main|machine)\.ts$/;

/** A program's address under `/debug/`, from its entry file: `chapter/name`, or a plug-in's `name`. */
export function programName(entry: string): string | undefined {
  const [, folder, name] = IN_A_PLUGIN.exec(entry) ?? [];
  if (fromPlugins('programs').includes(folder)) return name;
  return IN_A_CHAPTER.exec(entry)?.slice(1).join('/');
}
