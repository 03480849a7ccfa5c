import { join } from 'node:path';
import { createServer } from 'vite';
import { InputError } from '#lib/text/input-error.ts';
import { enterWorkspace } from './workspace.ts';

export async function developCourse(
  folder: string,
  { port, host, teachers }: { port?: number; host: string; teachers?: boolean },
): Promise<void> {
  const { course, update } = enterWorkspace(folder, teachers);
  const strictPort = port !== undefined;
  const server = await createServer({ logLevel: 'warn', server: { port, host, strictPort } });
  const watched = ['content', 'static'].map((name) => join(course, name));
  server.watcher.add(watched).on('all', (_, file) => {
    if (watched.some((own) => file.startsWith(own))) update();
  });
  await server.listen().catch(async (error: Error) => {
    await server.close();
    throw new InputError(`${error.message}. Choose another with --port or --host.`);
  });
  const { local, network } = server.resolvedUrls!;
  console.log(`The course is at ${local[0] ?? network[0]}, and reloads when you save.`);
  console.log('Press Ctrl+C to stop.');
}
