<!-- @component One scene, and a tray of the player's stickers to put into it. -->
<script lang="ts">
  import Trash from 'virtual:icon/trash-2';
  import type { Message } from '../../shared/base/message';
  import { wordFor, type Sticker } from '../../shared/words/album';
  import type { Placed, SceneAction, Spot, StickerScene } from '../../shared/words/sticker-scenes';
  import Backdrop from '../art/Backdrop.svelte';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import { describedAs } from '../widgets/description';
  import Picture from '../widgets/Picture.svelte';
  import Problem from '../widgets/Problem.svelte';
  import { sayWord } from './say-word';
  import { StickerDrag, type Carried, type Point } from './sticker-drag.svelte';

  interface Props {
    scene: StickerScene;
    stickers: Sticker[];
  }

  let { scene, stickers }: Props = $props();

  const NUDGES: Record<string, Spot> = {
    ArrowLeft: { x: -4, y: 0 },
    ArrowRight: { x: 4, y: 0 },
    ArrowUp: { x: 0, y: -4 },
    ArrowDown: { x: 0, y: 4 },
  };

  const app = useApp();
  const { t, household, sound } = app;
  const drag = new StickerDrag(drop);

  let canvas: HTMLElement;
  let chosenId = $state<string>();
  let problem = $state.raw<Message>();

  const placed = $derived(
    household.saveOf('first-words').scenes.filter((one) => one.scene === scene),
  );
  /** They keep their order in the page as they are restacked, or a moved one would lose the focus. */
  const inPage = $derived(placed.toSorted((a, b) => a.id.localeCompare(b.id)));
  const chosen = $derived(placed.find(({ id }) => id === chosenId));

  const wordOf = ({ picture }: Carried): string => wordFor(stickers, picture) ?? picture;

  function act(action: SceneAction): void {
    ({ problem } = household.play('first-words', action));
  }

  function choose(sticker: Carried): void {
    chosenId = sticker.id;
    void sayWord(app, wordOf(sticker));
  }

  function stick(picture: string, spot?: Spot): void {
    act({ type: 'stick', scene, picture, spot });
    sound.play(problem ? 'miss' : 'hit');
    if (!problem) choose({ picture, id: placed.at(-1)?.id });
  }

  function spotAt({ clientX, clientY }: Point): Spot {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return { x: (100 * (clientX - left)) / width, y: (100 * (clientY - top)) / height };
  }

  function drop({ picture, id }: Carried, at: Point): void {
    const spot = spotAt(at);
    const isInside = [spot.x, spot.y].every((value) => value >= 0 && value <= 100);
    if (id) {
      act(isInside ? { type: 'moveSticker', id, spot } : { type: 'peel', id });
      chosenId = id;
    } else if (isInside) stick(picture, spot);
  }

  function onKey(event: KeyboardEvent, { id, x, y }: Placed): void {
    const nudge = NUDGES[event.key];
    if (nudge) act({ type: 'moveSticker', id, spot: { x: x + nudge.x, y: y + nudge.y } });
    else if (['Delete', 'Backspace'].includes(event.key)) act({ type: 'peel', id });
    else return;
    event.preventDefault();
  }
</script>

<Problem {problem} />
<div class="play">
  <div class="card canvas" role="group" aria-label={t(`album.scene.${scene}`)} bind:this={canvas}>
    <!-- For a hand that cannot drag, a click on the scenery sends the chosen sticker there. -->
    <div
      class="scenery"
      role="presentation"
      onclick={(at) => chosen && act({ type: 'moveSticker', id: chosen.id, spot: spotAt(at) })}
    >
      <Backdrop {scene} />
    </div>
    {#each inPage as sticker (sticker.id)}
      <button
        class={['cut placed', { lifted: drag.now?.id === sticker.id }]}
        style:left="{sticker.x}%"
        style:top="{sticker.y}%"
        style:z-index={placed.indexOf(sticker)}
        aria-label={wordOf(sticker)}
        {...describedAs(t('album.moveKeys'))}
        {...drag.handle(sticker)}
        onfocus={() => (chosenId = sticker.id)}
        onclick={(click) => drag.isMeant(click) && choose(sticker)}
        onkeydown={(event) => onKey(event, sticker)}
      >
        <Picture emoji={sticker.picture} />
      </button>
    {/each}
    {#if chosen && !drag.now}
      <bdi
        class={['card word', { above: chosen.y > 70 }]}
        style:--x="{chosen.x}%"
        style:top="{chosen.y}%"
      >
        {wordOf(chosen)}
      </bdi>
    {/if}
  </div>
  <div class="side">
    <div class="well scrolls tray" role="group" aria-label={t('album.tray')}>
      {#each stickers as { picture, word } (picture)}
        <button
          class="cut"
          aria-label={word}
          {...drag.handle({ picture })}
          onclick={(click) => drag.isMeant(click) && stick(picture)}
        >
          <Picture emoji={picture} />
        </button>
      {/each}
    </div>
    <Button
      icon={Trash}
      aria-label={t('album.takeOff')}
      title={t('album.takeOff')}
      unavailable={!chosen}
      onclick={() => chosen && act({ type: 'peel', id: chosen.id })}
    />
  </div>
  {#if drag.now}
    <span class="cut carried" style:left="{drag.now.clientX}px" style:top="{drag.now.clientY}px">
      <Picture emoji={drag.now.picture} />
    </span>
  {/if}
</div>

<style>
  .play {
    --high: min(100vh - 11.5 * var(--unit) - 2.5rem, (100cqw - 10 * var(--unit)) * 0.75);
    --sticker: calc(var(--high) * 0.15);
    display: flex;
    gap: var(--space-3);
    height: var(--high);
  }

  .canvas {
    position: relative;
    flex: none;
    isolation: isolate;
    width: calc(var(--high) * 4 / 3);
    overflow: clip;
  }

  .scenery {
    height: 100%;
  }

  /* A pale edge all round, as if cut from the sheet. */
  .cut {
    display: grid;
    place-content: center;
    min-width: var(--target);
    min-height: var(--target);
    border-radius: var(--radius-small);
    cursor: grab;
  }

  .cut > :global(*) {
    filter: drop-shadow(2px 0 var(--picture-ground)) drop-shadow(-2px 0 var(--picture-ground))
      drop-shadow(0 2px var(--picture-ground)) drop-shadow(0 -2px var(--picture-ground))
      drop-shadow(0 1px 1px var(--shadow));
  }

  .placed,
  .carried {
    position: absolute;
    font-size: var(--sticker);
    translate: -50% -50%;
    touch-action: none;
  }

  .lifted {
    opacity: 0;
  }

  .carried {
    position: fixed;
    rotate: -8deg;
    scale: 1.15;
    pointer-events: none;
  }

  /* It slides along as its sticker nears a side, and so stays in the scene. */
  .word {
    position: absolute;
    left: var(--x);
    z-index: 99;
    padding: 0 var(--space-3);
    font: 700 calc(2 * var(--unit)) / 1.3 var(--font-tile);
    white-space: nowrap;
    translate: calc(-1 * var(--x)) calc(var(--sticker) * 0.7);
    pointer-events: none;
  }

  .above {
    translate: calc(-1 * var(--x)) calc(-100% - var(--sticker) * 0.75);
  }

  .side {
    display: grid;
    flex: 1;
    grid-template-rows: minmax(0, 1fr) auto;
    gap: var(--space-2);
    font-size: calc(1.8 * var(--unit));
  }

  .tray {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(auto-fill, minmax(calc(3.5 * var(--unit)), 1fr));
    gap: var(--space-2) 0;
    padding: var(--space-2);
    font-size: calc(2.6 * var(--unit));
  }

  .tray button {
    touch-action: pan-y;
  }
</style>
