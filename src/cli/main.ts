#!/usr/bin/env node
import { CommanderError } from 'commander';
import { Mistake } from '#lib/text/mistake.ts';
import { InputError } from '#lib/text/input-error.ts';
import { program } from './program.ts';

const BAD_INPUT = 2;

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  throw error;
});

try {
  await program().parseAsync();
} catch (error) {
  if (error instanceof InputError) {
    console.error(`error: ${error.message}`);
    process.exitCode = BAD_INPUT;
  } else if (error instanceof Mistake) {
    console.error(error.message);
    process.exitCode = 1;
  } else if (error instanceof CommanderError) {
    // Commander has already printed its message, the help or the version.
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else {
    throw error;
  }
}
