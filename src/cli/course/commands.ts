import type { Command } from 'commander';
import { addAddress } from '../address-options.ts';
import { newCourse } from './new.ts';

const TEACHERS = ['--teachers', 'include private tests and withheld solutions'] as const;

/** The build's tools take seconds to load, so only the command that needs them does. */
export function addCourse(program: Command): void {
  const onCourse = (name: string, description: string): Command =>
    program.command(name).description(description).argument('[DIR]', 'the course’s folder', '.');
  program
    .command('new')
    .description('write a small course to start from')
    .argument('<DIR>', 'a new folder')
    .action(newCourse);
  addAddress(onCourse('dev', 'serve a course, and reload it on save'), 5173)
    .option(...TEACHERS)
    .action(async (folder, options) => (await import('./dev.ts')).developCourse(folder, options));
  onCourse('check', 'check a course’s types, lessons and exercises')
    .option(
      '--mutants [NAME...]',
      'only try small changes to the answers of these exercises or chapters, or of all',
    )
    .action(async (folder, options) => (await import('./check.ts')).checkCourse(folder, options));
  onCourse('build', 'write a course’s site')
    .option('--out <FOLDER>', 'where to write it (default: DIR/build)')
    .option(...TEACHERS)
    .action(async (folder, options) => (await import('./build.ts')).buildCourse(folder, options));
}
