// The programs that only some tests need. Where one is missing, those tests are skipped.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findCaddy } from '../deploy/caddy.js';

export function onPath(...names) {
  const files = names.map((name) => (process.platform === 'win32' ? `${name}.exe` : name));
  const folders = (process.env.PATH ?? '').split(delimiter);
  return files.flatMap((file) => folders.map((folder) => join(folder, file))).find(existsSync);
}

const FIREFOXES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

export const findFirefox = () =>
  process.env.FIREFOX_PATH || onPath('firefox-esr', 'firefox') || FIREFOXES.find(existsSync);

/** A Python that has Gymnasium, and so NumPy. */
export function findGymnasium() {
  const python = process.env.GYMNASIUM_PYTHON || 'python3';
  const finds = 'import importlib.util as util; exit(not util.find_spec("gymnasium"))';
  return spawnSync(python, ['-c', finds]).status === 0 ? python : undefined;
}

/** `debian` names the packages that give it. Even CI may do without one that is `optional`. */
export const PROGRAMS = {
  redis: { tests: 'the server on Redis', debian: ['redis-server'], find: () => onPath('redis-server') },
  caddy: { tests: 'the Caddyfile', debian: [], find: findCaddy },
  firefox: { tests: 'play in Firefox', debian: ['firefox-esr'], find: findFirefox },
  webkit: {
    tests: 'play in WebKit',
    debian: ['webkit2gtk-driver', 'xvfb', 'xauth'],
    find: () => onPath('xvfb-run') && onPath('WebKitWebDriver'),
  },
  ffmpeg: { tests: 'the portals’ preview video', debian: ['ffmpeg'], find: () => onPath('ffmpeg') },
  python: { tests: 'the examples in Python', debian: ['python3'], find: () => onPath('python3') },
  gymnasium: { tests: 'the gym and the training in Python', debian: [], optional: true, find: findGymnasium },
  linux: {
    tests: 'a full or read-only disk, open files and the proxy',
    debian: [],
    find: () => process.platform === 'linux',
  },
  signals: { tests: 'stopping by a POSIX signal', debian: [], find: () => process.platform !== 'win32' },
};

/** `TEST_WITHOUT`, a comma list, names those to do without even if they are there. */
export const isRefused = (name) => (process.env.TEST_WITHOUT ?? '').split(',').includes(name);

export const lacks = (name) => isRefused(name) || !PROGRAMS[name].find();
