const CODES = { red: '31', green: '32', yellow: '93', orange: '38;5;208', blue: '94', dim: '2', bold: '1' };

export type TextStyle = keyof typeof CODES;

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
const coloured = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY && TERM !== 'dumb');

export const styled = (name: TextStyle, text: string) => (coloured ? `\x1b[${CODES[name]}m${text}\x1b[0m` : text);

/** Text from a file or the keyboard, with nothing in it that a terminal would obey. */
export const printable = (text: string) => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '?');
