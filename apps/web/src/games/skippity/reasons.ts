import type { Reasons } from '../reasons.ts';

/** They speak of where the turn ends. The others speak of a choice that its first hop has made. */
const LASTING = ['forces-win', 'completes-set', 'blocks-set'];

/** These have a text for each kind of turn that is passed over. */
const BY_KIND = ['can-wait', 'scarcer-first'];

export const reasons: Reasons = {
  word({ code, params }, text, name) {
    const { instead, captures, length, chain, most, left, sets, risky } = params;
    const [colour, wanted] = [params.colour, params.wanted].map((letter) => text(`colour.${letter}`));
    const other = text(`other.${instead}`, { count: length, wanted });
    const count = chain ?? most ?? left ?? sets ?? risky ?? captures;
    const variant = BY_KIND.includes(code) ? `.${instead}` : code === 'takes-theirs' && left === 0 ? '.last' : '';
    const why = text(code + variant, { ...params, name, colour, wanted, other, count });
    if (!why || (instead !== 'hop-on' && code !== 'stops-short')) return why;
    return text(captures === 0 ? 'stop.here' : 'stop', { count: captures, why });
  },
  later({ code, params }, rest) {
    const stops = params.instead === 'hop-on' || code === 'stops-short';
    if (stops) return { code, params: { ...params, captures: rest.length - 1 } };
    return LASTING.includes(code) ? { code, params } : null;
  },
};
