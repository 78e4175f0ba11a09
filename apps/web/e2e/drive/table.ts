import { expect, type Frame, type Locator, type Page } from '@playwright/test';

/** URL parameters. */
export type Query = Readonly<Record<string, string | number>>;

/** The address of a game. Moves show at once, unless the query gives a `speed`. */
export function address(query: Query): string {
  const pairs = Object.entries({ speed: 'instant', ...query }).map(([name, value]) => [name, String(value)]);
  return `./?${new URLSearchParams(pairs)}`;
}

/** Where an element is, in the page's CSS pixels. */
export async function boxOf(element: Locator) {
  // There is no box either if the page replaces the element between its being found and measured, as when a font arrives.
  const box = (await element.boundingBox()) ?? (await element.boundingBox());
  if (!box) throw new Error(`${element} is not on the screen`);
  return box;
}

/** The middle of an element, in the page's CSS pixels. */
export async function centreOf(element: Locator) {
  const { x, y, width, height } = await boxOf(element);
  return { x: x + width / 2, y: y + height / 2 };
}

/** The game as a player meets it, in a page or in a frame of one. */
export class Table {
  readonly page: Page;
  readonly root: Locator;
  readonly prompt: Locator;
  readonly dialog: Locator;
  readonly notices: Locator;
  readonly picked: Locator;
  readonly canvas: Locator;
  readonly #frame: Frame;
  #touch: Promise<boolean> | undefined;

  constructor(page: Page, frame: Frame = page.mainFrame()) {
    this.page = page;
    this.#frame = frame;
    this.root = frame.locator('html');
    this.prompt = frame.locator('.prompt');
    this.dialog = frame.getByRole('dialog');
    this.notices = frame.locator('.notices p');
    this.picked = frame.locator('.spots [aria-pressed=true]');
    this.canvas = frame.locator('.canvas canvas');
  }

  /** Starts a game, and waits until a person may move. */
  async open(query: Query) {
    await this.page.goto(address(query));
    await this.takeTurn();
    await this.canvas.waitFor();
  }

  /** Waits for any of these phases, and says which came. */
  async phase(...phases: string[]) {
    const selector = phases.map((phase) => `html[data-phase=${phase}]`).join();
    return this.#frame.locator(selector).getAttribute('data-phase');
  }

  /** Waits until a person may move, taking the device if it is passed. Says `false` if the round ends instead. */
  async takeTurn(): Promise<boolean> {
    const phase = await this.phase('input', 'handover', 'scoring', 'over');
    if (phase !== 'handover') return phase === 'input';
    await this.press(this.spot('ready'));
    return this.takeTurn();
  }

  spot(name: string): Locator {
    return this.root.locator(`[data-spot="${name}"]`);
  }

  /** The button with this name, or with this title over its small print, in the newest dialog if one is open. */
  button(name: string, within = this.root): Locator {
    const title = JSON.stringify(name);
    const titled = within.locator(`button:has(> :text-is(${title})), .tile:has(b:text-is(${title}))`);
    const named = within.getByRole('button', { name, exact: true });
    return named.or(titled).and(this.root.locator(':not([inert], [inert] *)'));
  }

  /** Opens the choices, or a score's other buttons, that are folded away under this title. */
  async unfold(title = 'More options') {
    const fold = this.dialog.locator('summary, [data-spot=more]').getByText(title, { exact: true });
    const isOpen = (element: Element) => element.matches('[open] > *, [aria-expanded=true]');
    if (!(await fold.evaluate(isOpen))) await this.press(fold);
  }

  /** A game's card on the home screen. */
  card(game: string): Locator {
    return this.root.locator(`[data-game=${game}]`);
  }

  /** Opens one of the home screen's other ways to play, and gives the part of its dialog that is for this game. */
  async way(name: string, game: string): Promise<Locator> {
    await this.press(this.button(name));
    return this.dialog.getByRole('region', { name: game === 'skippity' ? 'Skippity' : 'Skip-Bo' });
  }

  /** From the home screen, starts a game's guided game again. */
  async learn(game: string) {
    await this.press(this.button('Settings'));
    await this.press(this.button(game === 'skippity' ? 'Learn Skippity' : 'Learn Skip-Bo'));
  }

  /** The spot that one half of a move's text names: a square, a pile, or a hand card such as `h7`. */
  part(text: string): Locator {
    if (text.startsWith('p')) return this.root.locator(`[data-spot^=p][data-spot$="-${text.slice(1)}"][aria-pressed]`);
    const inHand = text.startsWith('h') ? `, [data-spot=hand][data-card="${text.slice(1)}"]` : '';
    return this.root.locator(`[data-spot="${text}"]${inHand}`).first();
  }

  /** The spots that the table offers to pick from, or to put on. */
  offers(kind: 'pick' | 'put'): Locator {
    return this.root.locator(`[data-offer=${kind}]`);
  }

  /** The value of one `data-` attribute on each of these elements. */
  data(elements: Locator, name: string): Promise<string[]> {
    return elements.evaluateAll((all, key) => all.map((element) => element.dataset[key] ?? ''), name);
  }

  /** The cards in the hand that is shown. */
  hand(): Promise<string[]> {
    return this.data(this.spot('hand'), 'card');
  }

  /** What each spot of the table holds. Two of these are equal if nothing has moved. */
  contents(): Promise<string[]> {
    return this.root
      .locator('.spots [data-spot]')
      .evaluateAll((all) => all.map(({ dataset }) => `${dataset.spot} ${dataset.piece ?? dataset.card ?? ''}`));
  }

  /** Presses on purpose. A key first ends any run of presses, as a person's pause to look would. */
  async press(element: Locator) {
    await this.page.keyboard.press('Shift');
    await this.tap(element);
  }

  /** Taps on a touch screen, and clicks on any other, as fast as a script can. */
  async tap(element: Locator) {
    this.#touch ??= this.page.evaluate(() => navigator.maxTouchPoints > 0);
    await ((await this.#touch) ? element.tap() : element.click());
  }

  /** Tries a move, written as the engine writes it, without waiting for it to be shown. */
  async move(text: string) {
    const [from = '', to, number] = text.split(/[->=]/);
    // In a chain the skipper stays picked.
    const held = text.includes('-') && (await this.part(from).getAttribute('aria-pressed')) === 'true';
    const quick = text.includes('>') && (await this.spot('discard').count()) > 0;
    if (quick && text.includes('>d')) await this.press(this.spot('discard'));
    if (!held) await (quick ? this.press(this.part(from)) : this.tap(this.part(from)));
    if (quick && (await this.picked.count()) === 0) return;
    if (to) await this.tap(this.spot(to));
    if (number) await this.press(this.spot(`n${number}`));
  }

  /** Makes these moves for whoever is to move, and waits for the next turn or the end of the round. */
  async play(...moves: string[]) {
    for (const move of moves) {
      await this.move(move);
      await this.takeTurn();
    }
  }

  async expectTurn(seat: number) {
    await expect(this.root).toHaveAttribute('data-turn', String(seat));
  }
}
