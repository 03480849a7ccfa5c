import { runnerImport } from 'vite';

// Node 20 cannot run TypeScript by itself.
const { module } = await runnerImport('./src/lib/course/exercises/try-mutants.ts');

try {
  const folders = module.foldersCalled(process.argv.slice(2));
  if (!(await module.reportMutants(folders, console.log))) process.exitCode = 1;
} catch (error) {
  console.error(`${error.message}\nUsage: npm run mutate -- [EXERCISE | CHAPTER]...`);
  process.exitCode = 2;
}
