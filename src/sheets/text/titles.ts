import { readSkillName } from '../skill-names.ts';
import { bare, hasCode } from './codes.ts';
import type { Piece } from './pieces.ts';

/** What Discord puts above a copied message, and a PDF at the foot of a page. */
const FURNITURE = /\b\d{1,2}:\d\d\b|^(?:page )?\d+$/i;

/** Whether a piece could be a character's name. */
export function isTitle({ anchor, text, marker }: Piece): boolean {
  if (anchor || marker === 'bullet' || marker === 'star' || text.length > 200 || !/[\p{L}\d]/u.test(text)) return false;
  if (hasCode(text) || FURNITURE.test(text) || /[,;]$/.test(text)) return false;
  if (marker === 'heading') return true;
  const isSentence = /[.!?]$/.test(text) && / \p{Ll}{4}/u.test(text);
  return !isSentence && !/^\p{Ll}/u.test(text) && text.split(' ').length <= 10;
}

/** Finds the name among the pieces between one character's last attribute and the next one's first. */
export function findTitle(gap: readonly Piece[], first: Piece, isFirstSheet: boolean): number | undefined {
  const isLabelled = (piece: Piece | undefined, section: string): boolean =>
    piece?.anchor?.kind === 'label' && piece.anchor.section === section;
  const isBreak = (index: number): boolean => (gap[index] ? !gap[index].anchor && !gap[index].text : isFirstSheet);
  const last = (test: (piece: Piece, index: number) => boolean): number | undefined => {
    const index = gap.findLastIndex(test);
    return index < 0 ? undefined : index;
  };
  const isPlain = (piece: Piece): boolean => !piece.anchor && !hasCode(piece.text) && bare(piece.text) !== '';
  const above = (index: number): number => gap.findLastIndex((_, at) => at < index && !isBreak(at));

  // Codes and equipment are the last character's, so the name is most likely below them.
  const tail = gap.findLastIndex((piece) => hasCode(piece.text) || isLabelled(piece, 'gear'));
  const opensParagraph = (piece: Piece, index: number): boolean =>
    isTitle(piece) && (piece.marker === 'heading' || isBreak(index - 1));
  const typeAt = gap.findLastIndex((piece) => isLabelled(piece, 'type'));
  const aboveType = typeAt > tail ? above(typeAt) : -1;

  const paragraph = last((piece, index) => index > tail && opensParagraph(piece, index));
  const overParagraph = paragraph === undefined ? -1 : above(paragraph);
  const isSubtitle = (index: number): boolean =>
    gap[index]?.marker !== 'heading' &&
    isBreak(index + 1) &&
    gap[overParagraph]?.marker === 'heading' &&
    !gap[overParagraph]?.anchor;

  return (
    last((piece) => isLabelled(piece, 'name')) ??
    last(
      (piece, index) => index === gap.length - 1 && !first.startsLine && isPlain(piece) && piece.text.length <= 200,
    ) ??
    last((piece, index) => index === aboveType && isTitle(piece)) ??
    (paragraph !== undefined && isSubtitle(paragraph) ? overParagraph : paragraph) ??
    topOfRun(
      gap,
      last((piece, index) => index > tail && isTitle(piece) && !readSkillName(piece.text)),
    ) ??
    last(opensParagraph) ??
    last(
      (piece, index) =>
        isPlain(piece) &&
        piece.text.length <= 80 &&
        !FURNITURE.test(piece.text) &&
        (isFirstSheet || isBreak(index - 1)),
    )
  );
}

/** Of two title lines together the upper is the name, unless they end a list of things, one to a line. */
function topOfRun(gap: readonly Piece[], index: number | undefined): number | undefined {
  if (index === undefined) return undefined;
  const [upper, over] = [gap[index - 1], gap[index - 2]];
  const endsList = gap.slice(0, index).findLast((piece) => piece.anchor)?.text === '';
  return upper && isTitle(upper) && !(over && isTitle(over)) && !endsList ? index - 1 : index;
}

/** Takes `“Rattle” — Salvager (Rodian)` apart. */
export function splitTitle(text: string): { name: string; type: string } {
  const title = text.replace(/(?<!\b[JS]r)[ .:;—–-]{1,4}$/, '');
  const [, name = title, after, bracketed] =
    /^(.+?)(?:(?: [-–—] | ?— ?|; |, (?![JS]r\b))(.+)| \((\D[^()]*)\))$/.exec(title) ?? [];
  return { name: unquote(name), type: after ?? bracketed ?? '' };
}

export function unquote(text: string): string {
  return /^["“„«‘']([^"“”«»]+)["”“»’']$/.exec(text)?.[1] ?? text;
}
