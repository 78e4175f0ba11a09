import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const SOURCE = join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src').replaceAll(
  '\\',
  '/',
);
/** Phaser's whole build, whose contents are replaced. */
const ENTRY = SOURCE.replace(/src$/, 'dist/phaser.esm.js');
const UNUSED = '\0slim-phaser-unused.cjs';

/** What `import … from 'phaser'` gives. Add a line here when the table's `slim-phaser.d.ts` gains a part. */
const MODULES = `
import '${SOURCE}/events/EventEmitter.js';
import '${SOURCE}/cameras/2d/CameraManager.js';
import '${SOURCE}/scene/ScenePlugin.js';
import '${SOURCE}/gameobjects/DisplayList.js';
import '${SOURCE}/gameobjects/UpdateList.js';
import '${SOURCE}/gameobjects/GameObjectCreator.js';
import '${SOURCE}/gameobjects/image/ImageFactory.js';
import CONST from '${SOURCE}/const.js';
export { default as Game } from '${SOURCE}/core/Game.js';
export const { CANVAS, WEBGL } = CONST;
`;

/** Parts that the kept ones name, and that the table never draws with. Each becomes an empty class. */
const NEVER_USED =
  /\/(filters\/(?!Base)\w+|(BatchHandler(PointLight|Strip|TileSprite|Shape)|\w+Tile(Sprite|mapGPULayer)?|SubmitterMeshToQuad|DynamicTexture(Handler)?|CanvasFeatures|ParallelFilters|HashSimplex|Earcut|Quaternion|Matrix3|PCTDecode|(PVR|KTX)Parser|SpriteSheetFromAtlas|AtlasXML|Animation(Frame)?|PathFollower|HashCell|Euler|DebugHeader|\w+Snapshot))(\.js)?$/;

/** Phaser's own build replaces these `typeof` tests with constants; so must ours. */
const FLAGS = /typeof (WEBGL_RENDERER|CANVAS_RENDERER|WEBGL_DEBUG|FEATURE_SOUND|PLUGIN_\w+)/g;

const slim = () => ({
  name: 'slim-phaser',
  resolveId(id: string, importer?: string) {
    if (importer?.replaceAll('\\', '/').startsWith(SOURCE) && (NEVER_USED.test(id) || id === 'phaser3spectorjs'))
      return UNUSED;
    return null;
  },
  load: (id: string) =>
    id.replaceAll('\\', '/') === ENTRY ? MODULES : id === UNUSED ? 'module.exports = function () {};' : null,
  transform(code: string, id: string) {
    if (!id.replaceAll('\\', '/').startsWith(SOURCE)) return null;
    const kept = code
      .replace(FLAGS, (flag) => String(flag.endsWith('_RENDERER')))
      // Some portals refuse a game that so much as probes for storage, listens for a hidden tab, or names another
      // site. The table keeps its own time in a hidden tab.
      .replace('!!localStorage.getItem', 'false')
      .replaceAll('localStorage', 'storage')
      .replace(/(addVisibilityHandlers: function \(\)\s*\{)[\s\S]*?\n {4}\}/, '$1}')
      .replace(/'https:\/\/phaser\.io\/?'/g, "''");
    return { code: kept, map: null };
  },
});

/** Builds Phaser from its sources with only the parts that the table uses, at a third of the size: in `dev` too. */
export const slimPhaser = (): Plugin[] => [
  { ...slim(), apply: 'build', enforce: 'pre' },
  {
    name: 'slim-phaser-dev',
    apply: 'serve',
    config: () => ({ optimizeDeps: { include: ['phaser'], rolldownOptions: { plugins: [slim()] } } }),
  },
];
