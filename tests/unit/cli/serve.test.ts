import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { install } from './install.ts';

const { folder, start, faceup } = install();
const servers = [];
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
