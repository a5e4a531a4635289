/** A press that wanders less than this is a click, as a small hand's always does a little. */
const SLACK_PX = 8;

export interface Carried {
  picture: string;
  /** Which placed sticker it is, unless it comes from the tray. */
  id?: string;
}

export interface Point {
  clientX: number;
  clientY: number;
}

type Handler = (event: PointerEvent & { currentTarget: Element }) => void;

/** Carries a sticker under a mouse, a pen or a finger. */
export class StickerDrag {
  now = $state.raw<Carried & Point>();
  #from: Point | undefined;
  #hasDragged = false;

  constructor(private readonly ondrop: (carried: Carried, at: Point) => void) {}

  /** A drag ends in a click on what was dragged, which nobody meant. A key's click has no count. */
  isMeant(click: MouseEvent): boolean {
    return click.detail === 0 || !this.#hasDragged;
  }

  /** The listeners for an element that can be picked up. */
  handle(carried: Carried): Record<`onpointer${'down' | 'move' | 'up' | 'cancel'}`, Handler> {
    return {
      onpointerdown: ({ button, currentTarget, pointerId, clientX, clientY }) => {
        if (button !== 0) return;
        currentTarget.setPointerCapture(pointerId);
        this.#from = { clientX, clientY };
        this.#hasDragged = false;
      },
      onpointermove: ({ clientX, clientY }) => {
        if (!this.#from) return;
        const distance = Math.hypot(clientX - this.#from.clientX, clientY - this.#from.clientY);
        this.#hasDragged ||= distance > SLACK_PX;
        if (this.#hasDragged) this.now = { ...carried, clientX, clientY };
      },
      onpointerup: (event) => {
        if (this.now) this.ondrop(this.now, event);
        this.#letGo();
      },
      onpointercancel: () => this.#letGo(),
    };
  }

  #letGo(): void {
    this.now = undefined;
    this.#from = undefined;
  }
}
