import { expect } from 'vitest';
import { RuleError } from '../src/index.ts';

/** The `RuleError` that an action throws, or `null` if it is accepted. Any other error fails the test. */
export function refusal(action) {
  try {
    action();
    return null;
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return { code: error.code, params: error.params, message: error.message };
  }
}

/** What a refusal of bad input must match: its code, and the field both as a parameter and in the message. */
export const naming = (code, field) => ({ code, params: { field }, message: expect.stringContaining(field) });
