import type { ClassLayout } from '#lib/diagrams/classes/shapes.ts';
import { compileProgram, compiler } from '#lib/editor/client.ts';
import type { Files } from '#lib/editor/prepared.ts';
import type { Survey } from '#lib/editor/survey/facts.ts';
import { sandbox } from '#lib/sandbox/page.ts';
import type { ProjectChecker } from './check-project.ts';

export function surveyOf(files: Files, signal?: AbortSignal): Promise<Survey> {
  return compiler.ask('survey', [{ ...files }], signal);
}

/** What `checkProject` needs in the browser. */
export const pageChecker: ProjectChecker = { sandbox, compile: compileProgram, survey: surveyOf };

/** A given file is drawn once the learner's own import it. */
export function diagramOf(own: Files, given: Files, signal?: AbortSignal): Promise<ClassLayout> {
  const code = Object.values(own).join('\n');
  const used = Object.entries(given).filter(([path]) => code.includes(path.replace(/\.ts$/, '')));
  return compiler.ask('drawClasses', [{ ...own, ...Object.fromEntries(used) }], signal);
}
