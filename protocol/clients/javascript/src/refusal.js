/** An `error` reply. */
export class Refusal extends Error {
  /** @param {{code: string, message: string, reason?: string, retry_after_ms?: number, until?: number}} reply */
  constructor({ code, message, reason, retry_after_ms, until }) {
    super(message);
    this.code = code;
    this.reason = reason;
    this.retryAfterMs = retry_after_ms;
    this.until = until;
  }
}

export const offlineError = () =>
  new Refusal({ code: 'unavailable', reason: 'offline', message: 'The link is down.' });
