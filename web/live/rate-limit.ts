/** A token bucket: `burst` things at once, and then `perSecond`. */
export class RateLimit {
  private tokens: number;
  private countedAt = 0;

  constructor(private readonly perSecond: number, private readonly burst: number) {
    this.tokens = burst;
  }

  allows(now: number): boolean {
    this.tokens = Math.min(this.burst, this.tokens + (Math.max(0, now - this.countedAt) / 1000) * this.perSecond);
    this.countedAt = now;
    if (this.tokens < 1) return false;
    this.tokens -= 1;
    return true;
  }
}
