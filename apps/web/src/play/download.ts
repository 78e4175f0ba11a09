import { today } from '../profile/calendar.ts';

/** Saves JSON as a file that is named after the title and today's date. */
export function download(title: string, json: string) {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(new Blob([json], { type: 'application/json' })),
    download: `${title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')}-${today()}.json`,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
