/** The `nth` step whose statement starts with some text. */
export function stepAt(recording, text, nth = 0) {
  const { files } = recording.program;
  return recording.stepsAt(({ file, start }) => files[file].text.startsWith(text, start))[nth];
}
