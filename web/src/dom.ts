/** Elements. Text goes in as text, never as markup. */

export function find<T extends HTMLElement>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page lacks #${id}`);
}

export function part(id: string): HTMLElement {
  return find(id, HTMLElement);
}

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** The same text again is no change, which a screen reader would read out. */
export function say(target: string | Element | null, text: string): void {
  const element = typeof target === "string" ? part(target) : target;
  if (element && element.textContent !== text) element.textContent = text;
}

/** A button that is off keeps its place, and the focus, which a `disabled` one would drop. */
export function enable(target: string | HTMLElement, isEnabled: boolean): void {
  (typeof target === "string" ? part(target) : target).ariaDisabled = String(!isEnabled);
}

export function isOn(element: HTMLElement): boolean {
  return element.ariaDisabled !== "true" && !element.closest("[hidden]");
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>('.column[tabindex="0"]')?.focus();
}

/** Shows or hides it. The focus goes from what is hidden to the board. */
export function offer(id: string, isShown: boolean): void {
  if (!isShown && part(id).contains(document.activeElement)) focusBoard();
  part(id).hidden = !isShown;
}

/** Gives a list a child for each item, and keeps those that it has: a press is lost if its element is replaced before it ends. */
export function fill<T>(list: Element, items: readonly T[], create: () => HTMLElement, update: (child: HTMLElement, item: T, index: number) => void): void {
  for (const extra of Array.from(list.children).slice(items.length)) {
    if (extra.contains(document.activeElement)) focusBoard();
    extra.remove();
  }
  items.forEach((item, index) => {
    update((list.children[index] ?? list.appendChild(create())) as HTMLElement, item, index);
  });
}

/** A group of radio buttons, by their name. */
export class Choice<T extends string> {
  readonly #inputs: HTMLInputElement[];

  constructor(name: string, onChoose?: (value: T) => void) {
    this.#inputs = Array.from(document.querySelectorAll<HTMLInputElement>(`input[name="${name}"]`));
    for (const input of this.#inputs) input.onchange = (): void => onChoose?.(input.value as T);
  }

  get value(): T | undefined {
    return this.#inputs.find(({ checked }) => checked)?.value as T | undefined;
  }

  /** If it `isFixed`, no other can be chosen. */
  show(value: T | null, isFixed = false): void {
    for (const input of this.#inputs) {
      input.checked = input.value === value;
      input.disabled = isFixed && !input.checked;
    }
  }
}

export function dialog(id: string): HTMLDialogElement {
  return find(id, HTMLDialogElement);
}

export function onSubmit(id: string, submit: () => Promise<void>, fail: (error: unknown) => void): void {
  find(id, HTMLFormElement).onsubmit = (event): void => {
    event.preventDefault();
    submit().catch(fail);
  };
}
