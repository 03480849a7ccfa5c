const GAME = /\/games\/([^/]+)\/machine\.ts$/;
const IN_A_CHAPTER = /\/(?:\d+-)?([^/]+)\/programs\/([^/]+?)(?:\/main|\/machine)?\.ts$/;

/** A program's address under `/debug/`, from its entry file: `war`, `pile/shared-array`. */
export function programName(entry: string): string | undefined {
  return (GAME.exec(entry) ?? IN_A_CHAPTER.exec(entry))?.slice(1).join('/');
}
