import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { PageElement } from "../elements/page-element";
import { pageShown, plainLinkClicked } from "./navigation";
import { CloseOnBack } from "./overlays";
import { fetchPage } from "./pages";

const HOVER_MS = 350;
const WIDTH = 400;
const MARGIN = 12;

interface PreviewedEntry {
  title: string;
  body: Element;
}

/** A ruling or a setting has no page of its own. It is whatever follows its heading, up to the next. */
function underHeading(heading: Element): Element {
  const body = heading.ownerDocument.createElement("div");
  while (heading.nextElementSibling?.matches(":not(h2)")) body.append(heading.nextElementSibling);
  return body;
}

/** The top of an entry's own page, or one section of it. The build has already escaped all that is in it. */
async function fetchEntry(link: HTMLAnchorElement): Promise<PreviewedEntry> {
  const page = await fetchPage(link);
  const target = page.getElementById(link.hash.slice(1));
  const top = page.querySelector("[data-peek-body]");
  const heading = top ? undefined : (target?.querySelector(":scope > summary") ?? target);
  const found = heading ? underHeading(heading) : (target?.closest("section") ?? top);
  if (!found) throw new Error("The page has no entry.");
  for (const tool of found.querySelectorAll("rb-roller, rb-advice, .rb-anchor")) tool.remove();
  for (const each of found.querySelectorAll("[id]")) each.removeAttribute("id");
  for (const each of found.querySelectorAll("a[href^='#']")) each.setAttribute("href", new URL(each.getAttribute("href") ?? "", link.href).href);
  return { title: (heading ?? page.querySelector("h1"))?.textContent ?? "", body: document.importNode(found, true) };
}

/** Shows a linked entry in place: a sheet after a tap, a card beside the link under a mouse. */
@customElement("rb-peek")
export class LinkPreview extends PageElement {
  @state() private link?: HTMLAnchorElement;
  @state() private entry?: PreviewedEntry | "failed";
  @state() private placement = "";

  private readonly closeOnBack = new CloseOnBack(() => this.close());
  private timer?: ReturnType<typeof setTimeout>;
  private pointerType = "";

  constructor() {
    super();
    document.addEventListener("pointerdown", ({ pointerType }) => (this.pointerType = pointerType), true);
    // Captured, to come before the link is followed.
    document.addEventListener("click", (event) => this.clicked(event), true);
    document.addEventListener("pointerover", (event) => this.hovered(event));
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
    pageShown.listen(() => this.close());
  }

  close(): void {
    clearTimeout(this.timer);
    this.querySelector("dialog")?.close();
    this.link = undefined;
    this.closeOnBack.isOpen = false;
  }

  private clicked(event: MouseEvent): void {
    const link = plainLinkClicked(event);
    const target = event.target as Element;
    clearTimeout(this.timer);
    // A mouse has hover for previews, and a keyboard's Enter should follow the link.
    const isTap = event.detail > 0 && this.pointerType !== "mouse";
    if (link?.hasAttribute("data-peek") && (isTap || !matchMedia("(hover: hover)").matches)) {
      event.preventDefault();
      event.stopPropagation();
      void this.open(link, "");
    } else if (this.link && (!target.closest(".rb-peek") || target.closest("[data-roll], .rb-close"))) {
      this.close();
    }
  }

  private hovered(event: PointerEvent): void {
    if (event.pointerType !== "mouse" || (this.link && !this.placement)) return;
    clearTimeout(this.timer);
    const target = event.target as Element;
    const link = target.closest<HTMLAnchorElement>("a[data-peek]");
    if (this.contains(target) || (link && link === this.link)) return;
    this.timer = setTimeout(() => (link ? void this.open(link, styleBeside(link)) : this.close()), HOVER_MS);
  }

  private async open(link: HTMLAnchorElement, placement: string): Promise<void> {
    this.closeOnBack.isOpen = !placement;
    this.link = link;
    this.placement = placement;
    this.entry = undefined;
    await this.updateComplete;
    const dialog = this.querySelector("dialog");
    if (dialog && !dialog.open) dialog.showModal();
    const entry = await fetchEntry(link).catch(() => "failed" as const);
    if (this.link === link) this.entry = entry;
  }

  override render() {
    if (!this.link) return nothing;
    const { entry } = this;
    const title = typeof entry === "object" ? entry.title : (this.link.querySelector("strong") ?? this.link).textContent;
    const body = typeof entry === "object" ? entry.body : html`<p>${entry ? "The preview did not load." : "Loading…"}</p>`;
    const content = html`<strong class="rb-peek__title" tabindex="-1" ?autofocus=${!this.placement}>${title}</strong>
      <button type="button" class="rb-close" aria-label="Close the preview"></button>
      <div class="rb-peek__body md-typeset" tabindex="0">${body}</div>
      <a class="rb-button" href=${this.link.href}>Open the page</a>`;
    // A modal dialog keeps taps on the dimmed page from reaching the links there.
    return this.placement
      ? html`<div class="rb-peek rb-peek--card" style=${this.placement} role="dialog" aria-label=${title}>${content}</div>`
      : html`<dialog class="rb-peek-frame" aria-label=${title} @cancel=${this.close}><div class="rb-peek">${content}</div></dialog>`;
  }
}

function styleBeside(link: Element): string {
  const { left, top, bottom } = link.getBoundingClientRect();
  const x = Math.max(MARGIN, Math.min(left, innerWidth - WIDTH - MARGIN));
  const isBelow = bottom < innerHeight / 2;
  const room = (isBelow ? innerHeight - bottom : top) - 2 * MARGIN;
  const y = isBelow ? `top: ${bottom + 4}px; bottom: auto` : `bottom: ${innerHeight - top + 4}px`;
  return `left: ${x}px; ${y}; width: min(${WIDTH}px, 94vw); max-height: min(${room}px, 26rem)`;
}
