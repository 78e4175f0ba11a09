// All of Phaser that the table may use. The web app's build reads this file, and leaves out what it does not name:
// see apps/web/build/slim-phaser.ts.

export const CANVAS: number;
export const WEBGL: number;

interface Events {
  on(name: string, listener: () => void): this;
  off(name: string, listener: () => void): this;
  emit(name: string, ...details: unknown[]): boolean;
}

interface Frame {
  readonly name: string;
  readonly source: { setFilter(filter: number): void };
}

interface Texture {
  readonly key: string;
  add(name: string, source: number, x: number, y: number, width: number, height: number): Frame | null;
}

interface Textures extends Events {
  create(key: string, sources: HTMLCanvasElement[], width: number, height: number): Texture | null;
  createCanvas(key: string, w: number, h: number): { context: CanvasRenderingContext2D; refresh(): void } | null;
  addBase64(key: string): Textures;
  remove(key: string): void;
}

export namespace GameObjects {
  export interface Image {
    readonly texture: Texture;
    readonly frame: Frame;
    readonly depth: number;
    setTexture(key: string, frame: string): this;
    setDepth(depth: number): this;
    setPosition(x: number, y: number): this;
    setScale(x: number, y: number): this;
    setRotation(angle: number): this;
    setAlpha(alpha: number): this;
    setVisible(visible: boolean): this;
    destroy(): void;
  }
}

export interface Scene {
  readonly game: Game;
  readonly add: { image(x: number, y: number, texture: string, frame: string): GameObjects.Image };
}

export class Game {
  constructor(config: object);
  readonly canvas: HTMLCanvasElement;
  readonly events: Events;
  readonly renderer: Events;
  readonly textures: Textures;
  readonly loop: { sleep(): void; wake(): void };
  readonly scale: { resize(width: number, height: number): void };
  destroy(removeCanvas: boolean): void;
}
