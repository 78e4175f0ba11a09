import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

interface Props {
  readonly title: string;
  /** Something in it has been chosen, which must not be out of sight. */
  readonly inUse: boolean;
  readonly children: ComponentChildren;
}

/** Choices that are folded away until they are asked for, or any of them is in use. */
export function Fold({ title, inUse, children }: Props) {
  const [open, setOpen] = useState(inUse);

  // A guest in a lobby sees a choice as soon as the host makes it.
  useLayoutEffect(() => {
    if (inUse) setOpen(true);
  }, [inUse]);

  return (
    <details class="fold" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {open && <div class="fields">{children}</div>}
    </details>
  );
}
