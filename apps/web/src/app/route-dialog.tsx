import type { ComponentProps } from 'preact';
import { Dialog } from '../ui/dialog.tsx';
import { useApp } from './app.ts';

/** The dialog that a `dialog` route shows. Closing it leaves the route. */
export function RouteDialog(props: Omit<ComponentProps<typeof Dialog>, 'onClose'>) {
  return <Dialog {...props} isRoute onClose={useApp().goBack} />;
}
