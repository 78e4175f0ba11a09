import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { shake } from './shake.ts';

const slashed = (path: string) => path.replaceAll('\\', '/');

const SOURCE = slashed(join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src'));
/** Phaser's whole build, whose contents are replaced. */
const ENTRY = SOURCE.replace(/src$/, 'dist/phaser.esm.js');
/** All of Phaser that the table may use. A method stays only if this file, or a part of Phaser that stays, names it. */
const TABLES_TYPES = new URL('../../../packages/table/src/stage/slim-phaser.d.ts', import.meta.url);

const GAME = `${SOURCE}/core/Game.js`;
/** The modules that register themselves. Add one here when the table gains a kind of game object. */
const PLUGINS = [
  'events/EventEmitter',
  'cameras/2d/CameraManager',
  'gameobjects/DisplayList',
  'gameobjects/image/ImageFactory',
].map((name) => `${SOURCE}/${name}.js`);

/** What `import … from 'phaser'` gives. */
const EXPORTS = `${PLUGINS.map((id) => `import '${id}';`).join('')}
import CONST from '${SOURCE}/const.js';
export { default as Game } from '${GAME}';
export const { CANVAS, WEBGL } = CONST;`;

/** Parts that the kept ones name or make, and that the table has no use for. */
const NEVER_USED = new RegExp(
  `/(${[
    '(Animation|Cache|Data|Input)Manager|cameras/2d/effects/[A-Z]\\w+|DebugHeader|CreateDOMContainer|CanvasFeatures',
    'filters/\\w+|DynamicTexture(Handler)?|\\w*Tile(Sprite|mapGPULayer)?|\\w+Snapshot',
    'BatchHandler(PointLight|QuadSingle|Strip|Shape|Tri|TriFlat)|SubmitterMeshToQuad|Transformer(Stamp|Vertex)',
    'DrawLine|Fill(Camera|Path|Rect|Tri)|StrokePath|(Rebind|Yield)Context',
  ].join('|')})\\.js$`,
);

/** Stands for each of those: a class that does nothing when the game calls on it. */
const IDLE = `module.exports = function () {};
for (const name of ['update', 'reset', 'preRender', 'postRenderCanvas', 'postRenderWebGL', 'destroy'])
  module.exports.prototype[name] = function () {};
module.exports.prototype.setOrigin = function () { return this; };`;

/** In place of modules that do more than the table needs, by their paths. */
const STAND_INS: Readonly<Record<string, string>> = {
  // Phaser probes the device as it loads, with a WebGL context of its own. The stage chooses the renderer itself.
  'device/index':
    "module.exports = { os: require('./OS'), features: require('./Features'), browser: { es2019: true }, input: {}, fullscreen: {} };",
  'device/Features': 'module.exports = {};',
  'device/OS':
    'module.exports = { desktop: !/Android|Mobile/.test(navigator.userAgent) && navigator.maxTouchPoints < 3 };',
  'math/index': "module.exports = { RandomDataGenerator: require('../utils/NOOP') };",
  'gameobjects/components/Filters': 'module.exports = {};',
};

/** Parts of the shader that Phaser switches on only for lights and for pixel art. The table has neither. */
const UNUSED_SHADER_PARTS =
  /\/Make(DefineLights|ApplyLighting|GetNormalFromMap|OutInverseRotation|RotationDatum|SmoothPixelArt|GetTexRes)\.js$/;

const SWITCHED_OFF = "module.exports = function () { return { name: '', disable: true }; };";

/** Branches that the table never takes: it has no lights, and its camera has no filters and is opaque. */
const NEVER_TAKEN = /\bif \((useFramebuffers|this\.renderOptions\.lighting)\)/g;

/** Phaser's own build replaces these `typeof` tests with constants; so must ours. */
const FLAGS = /typeof (WEBGL_RENDERER|CANVAS_RENDERER|WEBGL_DEBUG|FEATURE_SOUND|PLUGIN_\w+)/g;

/** Methods that are emptied: the table needs none, and some portals refuse a game that so much as listens for a hidden tab. */
const EMPTIED =
  /^( {4}(?:addVisibilityHandlers|startListeners|stopListeners|addBase64|updateLightingUniforms): function \(.*\)\s*\{)[\s\S]*?\n {4}\}/gm;

/** A line of a shader, as Phaser's sources quote it. Its indent and its comment would reach the player. */
const SHADER_LINE = /^ {4}' *(.*?) *(?:\/\/.*)?',$/gm;

function read(id: string): string {
  if (NEVER_USED.test(id)) return IDLE;
  if (UNUSED_SHADER_PARTS.test(id)) return SWITCHED_OFF;
  if (/\/shaders\/\w+-(glsl|vert|frag)\.js$/.test(id)) return readFileSync(id, 'utf8').replace(SHADER_LINE, "'$1',");
  return (STAND_INS[id.slice(SOURCE.length + 1, -'.js'.length)] ?? readFileSync(id, 'utf8'))
    .replace(FLAGS, (flag) => String(flag.endsWith('_RENDERER')))
    .replace(/require\('(phaser3spectorjs|.*SoundManagerCreator)'\)/, 'null')
    .replace(NEVER_TAKEN, 'if (false)')
    .replace(EMPTIED, '$1}')
    .replace(/'(https:\/\/phaser\.io\/?|data:image\/png;base64,[^']+)'/g, "''");
}

function resolve(request: string, importer: string): string | null {
  if (!request.startsWith('.')) return null;
  const path = slashed(join(dirname(importer), request)).replace(/(\.js|\/)$/, '');
  return existsSync(`${path}.js`) ? `${path}.js` : `${path}/index.js`;
}

function slim() {
  let kept: Map<string, string> | undefined;
  return {
    name: 'slim-phaser',
    load(path: string) {
      const id = slashed(path);
      if (id === ENTRY) return EXPORTS;
      if (!id.startsWith(SOURCE)) return null;
      kept ??= shake([GAME, ...PLUGINS], readFileSync(TABLES_TYPES, 'utf8').match(/\w+/g) ?? [], { read, resolve });
      return kept.get(id) ?? null;
    },
  };
}

/** Builds Phaser from its sources with only the parts that the table uses: in `dev` too. */
export const slimPhaser = (): Plugin[] => [
  { ...slim(), apply: 'build', enforce: 'pre' },
  {
    name: 'slim-phaser-dev',
    apply: 'serve',
    config: () => ({ optimizeDeps: { include: ['phaser'], rolldownOptions: { plugins: [slim()] } } }),
  },
];
