export type Child = Node | string | false | undefined;

type Tag = keyof HTMLElementTagNameMap;

/** Makes an element with these classes. Strings become text nodes: nothing on this page is ever parsed as HTML. */
export function make<Name extends Tag>(name: Name, classes: string, ...children: Child[]): HTMLElementTagNameMap[Name] {
  const element = document.createElement(name);
  if (classes) element.className = classes;
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function button(classes: string, onClick: () => unknown, ...children: Child[]): HTMLButtonElement {
  return Object.assign(make('button', classes, ...children), { type: 'button', onclick: onClick });
}

export function link(classes: string, href: string, ...children: Child[]): HTMLAnchorElement {
  return Object.assign(make('a', classes, ...children), { href, target: '_blank', rel: 'noreferrer' });
}

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

/** Shows a dialog that closes on Escape, and leaves the page when it does. */
export function openDialog(dialog: HTMLDialogElement): void {
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/** Shows some text in an element, or hides the element if there is none. */
export function showText(element: HTMLElement, text = ''): void {
  element.textContent = text;
  element.hidden = !text;
}
