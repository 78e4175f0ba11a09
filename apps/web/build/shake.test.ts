import { expect, it } from 'vitest';
import { shake } from './shake.ts';

function shaken(files, used = []) {
  const sources = { read: (id) => files[id], resolve: (request) => (request in files ? request : null) };
  return Object.fromEntries(shake(['main.js'], used, sources));
}

const CLASS = `var Heavy = require('heavy.js');
module.exports = {
  size: 3,
  start: function () { this.step(); },
  step: function () { return { unnamed: function () {} }; },
  width: { get: function () { return 1; } },
  lift: function () { return Heavy; }
};`;
const FILES = { 'main.js': CLASS, 'heavy.js': 'module.exports = 1;' };
const membersOf = (code) =>
  Object.keys(new Function('module', 'require', `${code}; return module.exports`)({}, () => 1));

it.each([
  [[], ['size']],
  [['start'], ['size', 'start', 'step']],
  [
    ['width', 'lift'],
    ['size', 'width', 'lift'],
  ],
])('with %j in use, keeps %j', (used, kept) => {
  expect(membersOf(shaken(FILES, used)['main.js'])).toEqual(kept);
});

it('keeps a module only while something that stays needs it', () => {
  expect(Object.keys(shaken(FILES, ['lift']))).toEqual(['main.js', 'heavy.js']);
  expect(Object.keys(shaken(FILES, ['start']))).toEqual(['main.js']);
  expect(shaken(FILES, ['start'])['main.js']).not.toContain('heavy.js');
});

it('takes nothing under `if (false)` for a mention', () => {
  const code = `${CLASS} if (false) module.exports.lift(); else module.exports.step;`;
  expect(membersOf(shaken({ ...FILES, 'main.js': code })['main.js'])).toEqual(['size', 'step']);
});

it('takes a text for a mention, and leaves the inside of a function whole', () => {
  const code = shaken({ ...FILES, 'main.js': `${CLASS} var name = 'step';` })['main.js'];
  expect(membersOf(code)).toEqual(['size', 'step']);
  expect(code).toContain('unnamed');
});
