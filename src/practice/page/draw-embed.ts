import type { EmbedView, FileView } from '../protocol.ts';
import { button, make, openDialog } from './dom.ts';
import { drawMarkdown } from './draw-markdown.ts';
import { drawTime } from './times.ts';

const FIELDS_IN_A_ROW = 3;

/** As in Discord, the author and the footer are plain text. */
export function drawEmbed(embed: EmbedView): HTMLElement {
  const { author, title, description, thumbnail, image, footer, timestamp, color } = embed;
  const time = timestamp && drawTime(Date.parse(timestamp), 's');
  const element = make(
    'div',
    image ? 'embed with-image' : 'embed',
    thumbnail && drawPicture(thumbnail, 'thumbnail'),
    author && make('div', 'embed-author', author),
    title && drawMarkdown('embed-title', title, 'title'),
    description && drawMarkdown('', description),
    ...inRows(embed.fields).map((row) => make('div', 'fields', ...row.map(drawField))),
    image && drawPicture(image),
    (footer || time) && make('div', 'embed-footer', footer, footer && time && ' • ', time),
  );
  if (color !== undefined) element.style.borderLeftColor = `#${color.toString(16).padStart(6, '0')}`;
  return element;
}

export function drawFile(file: FileView): HTMLElement {
  if (file.isPicture) return drawPicture(file);
  const download = Object.assign(make('a', '', file.name), { href: file.url, download: file.name });
  const size = file.size < 1024 ? `${file.size} bytes` : `${(file.size / 1024).toFixed(1)} KB`;
  return make('div', 'file', download, make('small', '', `${size} · click the name to download`));
}

function drawPicture({ url, name, description }: FileView, classes = ''): HTMLElement {
  const image = (): HTMLElement => Object.assign(make('img', ''), { src: url, alt: description ?? name });
  const enlarge = (): void => {
    const dialog = make('dialog', 'enlarged', image(), description && make('p', '', description));
    dialog.onclick = (): void => dialog.close();
    openDialog(dialog);
  };
  return button(`picture ${classes}`, enlarge, image());
}

type Field = EmbedView['fields'][number];

function drawField({ name, value }: Field): HTMLElement {
  return make('div', '', drawMarkdown('field-name', name, 'title'), drawMarkdown('', value));
}

function inRows(fields: Field[]): Field[][] {
  const rows: Field[][] = [];
  for (const field of fields) {
    const row = rows.at(-1);
    if (field.inline && row?.[0]?.inline && row.length < FIELDS_IN_A_ROW) row.push(field);
    else rows.push([field]);
  }
  return rows;
}
