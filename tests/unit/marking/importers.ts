// What each system's import does with a file, by the rules in the source files named. None is live.
import Papa from 'papaparse';

const rowsOf = (csv) => Papa.parse(csv, { delimiter: ',', skipEmptyLines: true }).data;

/** canvas-lms, `lib/gradebook_importer.rb`. `students` has names by id. Gives marks by id. */
export function canvasGradebook(csv, students, title) {
  const [header, ...rows] = rowsOf(csv);
  const isHeader = header.length > 3 && header[0].includes('Student') && header[1].includes('ID');
  if (csv.startsWith('\uFEFF') || !isHeader || !/Section/.test(header[2]))
    throw new Error('Invalid header row');
  if (header.slice(3).some((name) => name !== title))
    throw new Error('Another column is taken for an assignment');
  const marks = {};
  for (const [name, id, , grade] of rows.filter(([first]) => !first.includes('Points Possible'))) {
    const student =
      id in students ? id : Object.keys(students).find((each) => students[each] === name);
    if (student in marks) throw new Error('A later row replaces an earlier one');
    // A blank is a change too: it takes a mark away.
    if (student) marks[student] = grade === '' ? null : Number(grade);
  }
  return marks;
}

/** canvas-lms, `infer_comment_context_from_filename`. `owners` has user ids by attachment id. */
export function canvasRecipient(path, owners) {
  const parts = path.split('/').at(-1).split('_');
  const [user, attachment] = parts.filter((part) => /^\d+$/.test(part));
  return !/^link/.test(parts.at(-1)) && !path.startsWith('._') && owners[attachment] === user
    ? user
    : null;
}

/** moodle, `mod/assign/feedback/offline/importgradeslib.php` and `locallib.php`. `words` is a language. */
export function moodleWorksheet(csv, words, maximum) {
  const [header, ...rows] = rowsOf(csv);
  const [id, grade, modified, comments] = [
    words.id,
    words.grade,
    words.modified,
    words.comments,
  ].map((name) => header.indexOf(name));
  if (Math.min(id, grade, modified) < 0) throw new Error('Invalid grade import');
  if (rows.some((row) => row.length !== header.length)) throw new Error('Inconsistent columns');
  return Object.fromEntries(
    rows.map((row) => {
      const mark = row[grade] === '' ? null : Number(row[grade].replace(words.decimalMark, '.'));
      const isSkipped = mark === null || !(mark >= 0 && mark <= maximum);
      return [row[id].slice(words.participant.length), [isSkipped ? null : mark, row[comments]]];
    }),
  );
}

/** moodle, `mod/assign/feedback/file/importziplib.php`. */
export function moodleRecipient(path) {
  if (/(^|\/)[.~][^/]*$/.test(path)) return null;
  const folders = path.split('/').map((part) => part.split('_'));
  const found = folders.find(
    ([, id, kind, plugin]) => /^\d+$/.test(id) && kind === 'assignsubmission' && plugin === 'file',
  );
  return found?.[1] ?? null;
}
