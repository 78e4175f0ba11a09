import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const SOURCE = join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src').replaceAll(
  '\\',
  '/',
);
const ENTRY = '\0slim-phaser';
const UNUSED = '\0slim-phaser-unused.cjs';

/** What `import … from 'phaser'` gives in a build. Add a line here before using more of Phaser. */
const MODULES = `
import '${SOURCE}/events/EventEmitter.js';
import '${SOURCE}/cameras/2d/CameraManager.js';
import '${SOURCE}/scene/ScenePlugin.js';
import '${SOURCE}/gameobjects/DisplayList.js';
import '${SOURCE}/gameobjects/UpdateList.js';
import '${SOURCE}/gameobjects/GameObjectCreator.js';
import '${SOURCE}/gameobjects/image/ImageFactory.js';
import '${SOURCE}/tweens/TweenManager.js';
import CONST from '${SOURCE}/const.js';
export { default as Game } from '${SOURCE}/core/Game.js';
export const { AUTO, CANVAS } = CONST;
`;

/** Parts that the kept ones name but only construct on demand, and that the table never demands. */
const NEVER_USED =
  /\/(filters\/(?!Base)\w+|(BatchHandler(PointLight|Strip|TileSprite|Shape)|\w+Tile(Sprite|mapGPULayer)?|SubmitterMeshToQuad|DynamicTexture(Handler)?|CanvasFeatures|ParallelFilters|\w+Snapshot))(\.js)?$/;

/** Phaser's own build replaces these `typeof` tests with constants; so must ours. */
const FLAGS = /typeof (WEBGL_RENDERER|CANVAS_RENDERER|WEBGL_DEBUG|FEATURE_SOUND|PLUGIN_\w+)/g;

/** Builds Phaser from its sources with only the parts that the table uses, at under half the size. */
export const slimPhaser = (): Plugin => ({
  name: 'slim-phaser',
  apply: 'build',
  enforce: 'pre',
  resolveId(id, importer) {
    if (id === 'phaser') return ENTRY;
    if (importer?.startsWith(SOURCE) && (NEVER_USED.test(id) || id === 'phaser3spectorjs')) return UNUSED;
    return null;
  },
  load: (id) => (id === ENTRY ? MODULES : id === UNUSED ? 'module.exports = function () {};' : null),
  transform(code, id) {
    if (!id.startsWith(SOURCE)) return null;
    const slim = code
      .replace(FLAGS, (flag) => String(flag.endsWith('_RENDERER')))
      // Some portals refuse a game that so much as probes for storage, or names another site.
      .replace('!!localStorage.getItem', 'false')
      .replace(/'https:\/\/phaser\.io\/?'/g, "''");
    return { code: slim, map: null };
  },
});
