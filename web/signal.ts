/** Tells listeners that something has changed. */
export class Signal<News = void> {
  private readonly listeners = new Set<(news: News) => void>();

  /** Gives a function that stops listening. */
  listen(listener: (news: News) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  send(news: News): void {
    for (const listener of this.listeners) listener(news);
  }
}
