import { Command } from 'commander';
import { InputError, quote } from '#lib/text/input-error.ts';
import manifest from '#package.json' with { type: 'json' };
import { addCourse } from './course/commands.ts';
import { addDeal } from './deal.ts';
import { addServe } from './serve.ts';
import { addSolitaire } from './solitaire.ts';
import { addTrace } from './trace.ts';
import { addWar } from './war.ts';

/** The `faceup` command. It throws instead of exiting, so that one place sets the exit status. */
export function program(): Command {
  const faceup = new Command('faceup')
    .description(manifest.description)
    .version(manifest.version)
    .allowExcessArguments()
    .hook('preAction', refuseStrayWords)
    .exitOverride();
  addServe(faceup);
  addCourse(faceup);
  addDeal(faceup);
  addWar(faceup);
  addSolitaire(faceup);
  addTrace(faceup);
  return faceup;
}

// Commander's own message counts the stray words without naming one.
function refuseStrayWords(faceup: Command, command: Command): void {
  const isNamed = faceup.args[0] === command.name();
  const stray = command.args.at(isNamed ? command.registeredArguments.length : 0);
  if (stray === undefined) return;
  if (!isNamed) {
    const names = faceup.commands.map((known) => known.name()).join(', ');
    throw new InputError(`${quote(stray)} is not a command. The commands are ${names}.`);
  }
  throw new InputError(
    `faceup ${command.name()} did not expect ${quote(stray)}. Put quotes around a value with spaces.`,
  );
}
