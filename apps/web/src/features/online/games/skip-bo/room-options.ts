import type { Setup } from '../../../../profile/setups.ts';

/** Rooms are classic unless the host says otherwise, since open rules give the first player a large edge. */
export const roomOptions = ({ rules = 'open', ...options }: Setup['options']) =>
  rules === 'open' ? options : { ...options, rules };
