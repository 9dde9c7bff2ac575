/** Brings the part of a page that a link or a search result points at into view. */

const BLOCKS = "p, li, dd, tr, caption, summary, dl > div";
const MARK = "rb-found";
const MARGIN = 12;

const letters = (text: string | null) => (text ?? "").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The smallest block that holds the words. */
function blockWith(words: string, within?: Element | null): Element | undefined {
  const wanted = letters(words);
  const sizes = [...(within?.querySelectorAll(BLOCKS) ?? [])].map((block) => ({ block, text: letters(block.textContent) }));
  return sizes.filter(({ text }) => wanted && text.includes(wanted)).sort((first, second) => first.text.length - second.text.length)[0]?.block;
}

function unfold(element: Element): void {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
}

/** Shows the address's anchor, and marks `answer` if the page has those words. With neither, shows the top. */
export function reveal(answer = ""): void {
  const anchor = document.getElementById(location.hash.slice(1));
  const found = blockWith(answer, anchor?.closest("section, details")) ?? blockWith(answer, document.querySelector("article"));
  for (const old of document.querySelectorAll(`.${MARK}`)) old.classList.remove(MARK);
  for (const each of [anchor, found]) if (each) unfold(each);
  found?.classList.add(MARK);
  const place = () => {
    const top = (document.querySelector(".md-header")?.clientHeight ?? 0) + MARGIN;
    const bar = document.querySelector(".rb-thumb-bar")?.getBoundingClientRect().top ?? 0;
    scrollTo(0, anchor ? scrollY + anchor.getBoundingClientRect().top - top : 0);
    const box = found?.getBoundingClientRect();
    // The heading stays in view unless the answer is too far from it.
    if (box && (box.top < top || box.bottom > (bar > top ? bar : innerHeight) - MARGIN)) scrollBy(0, box.top - top - Math.max(0, Math.min(innerHeight / 4, innerHeight / 2 - box.height)));
  };
  place();
  // A roller above the target takes its full height only once it has been drawn.
  if (anchor ?? found) requestAnimationFrame(place);
}
