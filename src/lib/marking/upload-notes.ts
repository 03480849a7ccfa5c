// What a lecturer should know of who uploaded a hand-in, when, and with what else.
import type { Assignment } from '#lib/course/assignments/assignment.ts';
import { lacksPrivateTests } from '#lib/notebook/exercises/private-tests.ts';
import { answersIn } from '#lib/progress/hand-in.ts';
import { quote } from '#lib/text/input-error.ts';
import { describeTime } from '#lib/ui/dates.ts';
import type { Note } from './notes.ts';
import type { Line } from './roll.ts';
import { namesAgree } from './uploader.ts';

function lateness({ counted: { uploader }, handIn }: Line, { due }: Assignment): Note[] {
  if (uploader?.isLate) return [{ label: 'Late', text: 'Canvas says that it was uploaded late.' }];
  if (!handIn || due === undefined || handIn.savedAt <= due) return [];
  const times = `It was saved ${describeTime(handIn.savedAt)} by the student’s clock, and was due ${describeTime(due)}.`;
  if (uploader?.system !== 'Canvas') return [{ label: 'Late', text: times }];
  return [{ label: 'Late?', text: `${times} Canvas does not call it late.`, isConfidential: true }];
}

function otherName({ counted: { uploader }, handIn, isAnonymous }: Line): Note[] {
  if (!uploader || !handIn || isAnonymous || namesAgree(handIn.name, uploader.name)) return [];
  const text = `It was uploaded by ${quote(uploader.name)}, and the name in it is ${quote(handIn.name)}.`;
  return [{ label: 'Other name', text, isConfidential: true }];
}

function otherAttempts({ attempts, counted, handIn }: Line, assignment: Assignment): Note[] {
  const read = attempts.flatMap(({ file }) =>
    'handIn' in file && (file.handIn === handIn || !isForAnother(file, assignment))
      ? file.handIn
      : [],
  );
  if (!handIn || read.length < 2) return [];
  if (new Set(read.map((each) => JSON.stringify(answersIn(each)))).size === 1) {
    return [{ label: 'Duplicate', text: `The same work came in ${read.length} files.` }];
  }
  const saved = `saved ${describeTime(handIn.savedAt)}`;
  const isLatest = read[0] === handIn;
  const which = isLatest ? `The latest counts, ${saved}.` : `An earlier one counts, ${saved}.`;
  const doubt =
    isLatest && read.some(({ savedAt }) => savedAt > handIn.savedAt)
      ? ' Another was uploaded before it, but saved after it.'
      : '';
  const whose = counted.uploader ? '' : ' under this name';
  return [
    { label: 'Attempts', text: `There are ${read.length} hand-ins${whose}. ${which}${doubt}` },
  ];
}

function otherFiles({ attempts, counted, isAnonymous }: Line): Note[] {
  return attempts.flatMap(({ file }, at): Note[] => {
    if (file === counted.file || !('fault' in file)) return [];
    const name = isAnonymous ? 'Another file' : quote(file.path.split('/').at(-1)!);
    const text = `${name} was uploaded too, and is not marked. ${file.message}`;
    // Only Canvas tells which upload came last.
    const mayBeLater = at < attempts.indexOf(counted) || counted.uploader?.system !== 'Canvas';
    if (file.fault !== 'foreign' && mayBeLater) return [{ label: 'Unreadable attempt', text }];
    return [{ label: 'Other file', text, isConfidential: true }];
  });
}

function withoutPrivateTests({ marks }: Line): Note[] {
  const text = 'It was marked on the students’ site, without the private tests.';
  return marks.some(({ exercise }) => lacksPrivateTests(exercise))
    ? [{ label: 'Public tests only', text }]
    : [];
}

export function isForAnother({ handIn }: Pick<Line, 'handIn'>, { id }: Assignment): boolean {
  return !!id && !!handIn?.assignment && handIn.assignment !== id;
}

export function notesOnUpload(line: Line, assignment: Assignment): Note[] {
  const text = `It was saved for the assignment ${quote(line.handIn?.assignment ?? '')}.`;
  return [
    ...(isForAnother(line, assignment) ? [{ label: 'Other assignment', text }] : []),
    ...withoutPrivateTests(line),
    ...lateness(line, assignment),
    ...otherName(line),
    ...otherAttempts(line, assignment),
    ...otherFiles(line),
  ];
}
