import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { PAGE, pageFolder } from '../../test/own-bot-page.js';

vi.setConfig({ testTimeout: 60_000 });

/** As npm runs it: in another folder than the one where the command was typed. */
const run = (folder, args) =>
  spawnSync(process.execPath, ['dist/main.js', ...args.split(' ')], { encoding: 'utf8', env: { INIT_CWD: folder } });

function runWith(code, args) {
  const folder = pageFolder();
  writeFileSync(join(folder, 'bad.js'), code);
  return run(folder, args);
}

describe("the page on one's own bot", () => {
  const [play, tournament] = Array.from(PAGE.matchAll(/^npm run terminal -- (.*)/gm), ([, args]) => args);

  it('plays its first bot, with nothing installed beside it', () => {
    expect(run(pageFolder(), `${play} --seed 1`).stdout).toMatch(/^Player 1 \(\.\/first\.js\): .*^Winner: /ms);
  });

  it('gives the win rate and interval of its sampling bot', () => {
    const { stdout } = run(pageFolder(), `${tournament} --games 2 --stocks 5,5`);
    expect(stdout).toMatch(/^1 \.\/mine\.js +\d +[\d.]+% +[\d.]+% to [\d.]+%\n2 \.\/first\.js /m);
  });

  it('plays both bots in a program', () => {
    const cwd = pageFolder(new URL('../../node_modules', import.meta.url));
    expect(spawnSync(process.execPath, ['match.js'], { cwd, encoding: 'utf8' }).stdout).toMatch(/^Won by seat \d/);
  });
});

describe("a bot's file", () => {
  it('is stopped in a loop that never yields, with what it printed, the position and the way to that game', () => {
    const code = `export const spin = { game: 'skippity', *think() { console.log(process.argv.length); for (;;); } };`;
    const { status, stderr } = runWith(code, 'tournament skippity --seats easy,./bad.js --limit 1 --seed s');
    expect(stderr).toMatch(/^2\nGame 1 failed.* --seats easy,\.\/bad\.js --seed s\/0\n/);
    expect(stderr).toMatch(/\n\.\/bad\.js, in seat 1 at move \d+ of round 1, gave no answer in 1 s\nview: {"board":/);
    expect(status).toBe(1);
  });

  it.each([
    [`export default { game: 'skippity', *think() { throw new Error('lost'); } };`, /threw: lost\n.*bad\.js:1:/s],
    ['export const bot = 1;', /^\.\/bad\.js cannot be loaded: it exports no bot/],
  ])('is named with the cause when it holds %s', (code, cause) => {
    const failure = { status: 1, stderr: expect.stringMatching(cause) };
    expect(runWith(code, 'play skippity --seats ./bad.js,easy')).toMatchObject(failure);
  });

  it('is named when it is missing', () => {
    const failure = { status: 1, stderr: expect.stringMatching(/^gone\.js cannot be loaded: there is no file/) };
    expect(run(pageFolder(), 'play skippity --seats gone.js,easy')).toMatchObject(failure);
  });
});
