import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

interface Answer {
  readonly text: string;
  readonly disabled?: boolean;
  run(): void;
}

interface Props {
  readonly title: string;
  readonly line: string;
  /** The answer that does no harm. Closing the dialog gives it too, unless the game asked `unasked`. */
  readonly safe: Answer;
  readonly other: Answer;
  readonly unasked?: boolean;
  readonly class?: string;
}

/** A small dialog with two answers. */
export function Question({ title, line, safe, other, unasked = false, class: kind = '' }: Props) {
  const footer = [safe, other].map((answer, i) => (
    <Button key={i} main={answer === safe} disabled={answer.disabled === true} onClick={() => answer.run()}>
      {answer.text}
    </Button>
  ));
  const closes = !unasked && !safe.disabled;
  return (
    <Dialog {...{ title, footer, unasked }} class={`slim ${kind}`} {...(closes && { onClose: () => safe.run() })}>
      <p>{line}</p>
    </Dialog>
  );
}
