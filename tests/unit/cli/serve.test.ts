import { once } from 'node:events';
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { install } from './install.ts';

const { folder, start, faceup } = install();
const servers = [];
const SCRIPT = 'console.log(1);\n'.repeat(1000);
let site;

async function serve(...args) {
  const server = start(...args);
  servers.push(server);
  const [line] = await once(server.stdout, 'data');
  return new URL(/http:\S+/.exec(line)[0]);
}

beforeAll(async () => {
  mkdirSync(join(folder, 'build/lessons/war'), { recursive: true });
  writeFileSync(join(folder, 'build/index.html'), 'Home');
  writeFileSync(join(folder, 'build/lessons/war/index.html'), 'War');
  writeFileSync(join(folder, 'build/app.js'), SCRIPT);
  writeFileSync(join(folder, 'build/large.js'), randomBytes(2 ** 24));
  site = await serve('serve', '--port=0');
});
afterAll(() => servers.forEach((server) => server.kill()));

test('the course is served on this computer only', async () => {
  expect(site.hostname).toBe('127.0.0.1');
  expect(await (await fetch(site)).text()).toBe('Home');
});

test('a missing slash is added, and the query is kept', async () => {
  const response = await fetch(`${site}lessons/war?seed=7`);
  expect([response.url, await response.text()]).toEqual([`${site}lessons/war/?seed=7`, 'War']);
});

test.each(['nowhere/', 'lessons', '%E0%A4', 'a%00b'])('/%s is not found', async (path) => {
  const response = await fetch(site + path);
  expect(response.status).toBe(404);
  expect(await response.text()).toContain('Page not found');
});

test('a script is compressed, and is checked for changes before it is used again', async () => {
  const response = await fetch(`${site}app.js`, { headers: { 'Accept-Encoding': 'gzip' } });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-encoding': 'gzip',
    'content-type': expect.stringContaining('text/javascript'),
    'cache-control': 'no-cache',
  });
  expect(await response.text()).toBe(SCRIPT);
});

test.each([
  ['bytes=500-10', 416, 'Range Not Satisfiable'],
  ['bytes=99999-', 416, 'Range Not Satisfiable'],
  ['bytes=0-0', 206, 'c'],
  ['bytes=-4', 206, '1);\n'],
  ['bytes=16-', 206, SCRIPT.slice(16)],
  ['pages', 200, SCRIPT],
])('the range %s is answered with %i', async (Range, status, text) => {
  const response = await fetch(`${site}app.js`, { headers: { Range } });
  expect([response.status, await response.text()]).toEqual([status, text]);
});

test('a link with 5,000 moves opens', async () => {
  const response = await fetch(`${site}lessons/war/?moves=${'t1-t2%2C'.repeat(5000)}`);
  expect(await response.text()).toBe('War');
});

test.runIf(existsSync('/proc/self/fd'))(
  'a download that is given up leaves no file open',
  async () => {
    for (const coding of ['identity', 'gzip']) {
      const response = await fetch(`${site}large.js`, { headers: { 'Accept-Encoding': coding } });
      await response.body.cancel();
    }
    const list = `/proc/${servers[0].pid}/fd`;
    const open = () => readdirSync(list).map((name) => readlinkSync(join(list, name)));
    await expect.poll(() => open().join(), { timeout: 20_000 }).not.toContain('large.js');
  },
);

test('a port that was asked for and is in use is named', async () => {
  expect(await faceup('serve', '--port', site.port)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Port ${site.port} on 127.0.0.1 is in use`),
  });
});

test('with no arguments, each server takes a free port from 4173', async () => {
  const ports = [Number((await serve()).port), Number((await serve()).port)];
  expect(Math.min(...ports)).toBeGreaterThanOrEqual(4173);
  expect(ports[0]).not.toBe(ports[1]);
});
