/** Ties the GM's end of a live table to this browser: its store, its tray and Discord. */
import { showDone } from "../characters/actions";
import { store } from "../characters/store";
import { hasWebhook, withDiscord } from "../discord/webhooks";
import { engine } from "../engine/client";
import type { Done, Save, Told } from "../engine/views";
import { rolls } from "../rolls/log";
import type { Device } from "./device";
import { Host, type StoredHost } from "./host";
import { invitationLink } from "./invitation";
import { liveChanged } from "./loader";
import { Session } from "./session";

/** A player who falls silent sends nothing, so the list of who is here is drawn again this often. */
const REDRAW_MS = 5000;

const toldOf = (save?: Save) => (save?.live?.told ?? []) as Told[];

export class HostSession extends Session<StoredHost> {
  host?: Host;
  /** Undefined until the first attempt has ended. */
  isLinked?: boolean;

  private cleanUps: (() => void)[] = [];
  private lastTold = 0;

  get game(): string {
    return this.stored.game;
  }

  get saveId(): string {
    return this.stored.table;
  }

  get relayAddress(): string {
    return this.stored.relay;
  }

  get link(): string | undefined {
    const { site, game, secret, relay } = this.stored;
    return this.host && invitationLink(site, { game, secret, relay, gmKey: this.host.publicKey });
  }

  protected begin(device: Device<StoredHost>) {
    const host = (this.host = new Host(this.stored, { ...device, show: (done) => this.show(done) }));
    let drawn = store.find(this.saveId);
    this.lastTold = toldOf(drawn).at(-1)?.number ?? 0;
    const timer = setInterval(() => liveChanged.send(), REDRAW_MS);
    this.cleanUps = [
      () => clearInterval(timer),
      store.storingFirst.listen((save) => save.id === this.saveId && save.live && void host.prepare(save)),
      store.changed.listen(() => {
        if (drawn === (drawn = store.find(this.saveId))) return;
        host.tableChanged();
        this.postToDiscord(drawn);
      }),
    ];
    const setLinked = (isLinked: boolean) => {
      this.isLinked = isLinked;
      if (isLinked) host.connected();
      liveChanged.send();
    };
    const listener = { receive: host.receive.bind(host), connected: () => setLinked(true), disconnected: () => setLinked(false) };
    return { listener, willTopic: host.hintTopic, start: () => host.start() };
  }

  protected finish(): void {
    this.host?.stop();
    this.host = this.isLinked = undefined;
    for (const cleanUp of this.cleanUps) cleanUp();
  }

  /** The players are told first, and then the table stops keeping what was live. */
  async end(): Promise<void> {
    await this.host?.end();
    this.forget();
    if (store.find(this.saveId)?.live) await store.change(this.saveId, (save) => engine.ask<{ save: Save }>({ op: "live.stop", game: save.game, save }));
  }

  private show(done: Done): void {
    const replaced = done.result && toldOf(done.save).at(-1)?.replaces;
    const earlier = replaced ? rolls.history.items.find(({ step }) => step === replaced) : undefined;
    if (done.command || done.result) showDone({ character: this.saveId, action: done.command?.action ?? "" }, done, earlier?.id);
  }

  private postToDiscord(save?: Save): void {
    const news = toldOf(save).filter(({ number = 0 }) => number > this.lastTold);
    this.lastTold = news.at(-1)?.number ?? this.lastTold;
    const lines = news.filter(({ has_dice, is_secret }) => has_dice && !is_secret).map(({ text }) => text);
    if (lines.length && hasWebhook(this.saveId)) withDiscord((discord) => lines.forEach((line) => discord.postLine(this.saveId, line)));
  }
}
