<!-- @component What all three word games show: the scene, the misses, the word and the keys. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { SceneName } from '../../shared/hangman/editions';
  import { MISS_LIMIT, missCount, roundOutcome, type Move } from '../../shared/hangman/round';
  import type { Round } from '../../shared/hangman/state';
  import Confetti from '../art/Confetti.svelte';
  import type { Reaction } from '../art/mood';
  import Scene from '../art/Scene.svelte';
  import { Afterwards, Lagging } from '../widgets/lagging.svelte';
  import Keyboard from './Keyboard.svelte';
  import Misses from './Misses.svelte';
  import Word from './Word.svelte';

  interface Props {
    scene: SceneName;
    round: Round;
    lastMove: Move | undefined;
    status: string;
    onguess: (key: string) => void;
    /** What stands beside the scene. */
    children: Snippet;
    /** What takes the keyboard's place when the word is over. */
    after: Snippet;
  }

  let { scene, round, lastMove, status, onguess, children, after }: Props = $props();

  // The word and the keys answer a move first. The picture, the misses and the news follow.
  const lagging = new Lagging(() => ({ round, lastMove, status }));
  const later = $derived(lagging.value);
  const outcome = $derived(roundOutcome(later.round));
  const misses = $derived(missCount(later.round));
  const reaction = $derived<Reaction | undefined>(
    later.lastMove && (later.lastMove.result === 'hit' ? 'hit' : 'miss'),
  );
  const showsEnding = new Afterwards(() => roundOutcome(round) !== 'playing');
  // A repeated letter changes neither the word nor the keys.
  const news = $derived(lastMove?.result === 'repeat' ? status : later.status);
</script>

<div class="top">
  <div
    class="scene card moves"
    role="img"
    aria-label="A picture of {misses} of {MISS_LIMIT} misses"
  >
    <Scene {scene} {misses} {outcome} {reaction} beat={misses + later.round.found.length} />
    {#if outcome === 'won'}<Confetti />{/if}
  </div>
  <div class="beside">{@render children()}</div>
  <Misses round={later.round} />
</div>
<div class="bottom">
  <p role="status" class="anywhere">{news}</p>
  <Word {round} showsEnding={showsEnding.value} />
  <div class="keys">
    {#if !showsEnding.value}<Keyboard {round} {onguess} />{:else}<div class="row after">
        {@render after()}
      </div>{/if}
  </div>
</div>

<style>
  .top {
    --misses: max(5.5 * var(--unit), 3.75rem);
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: 1fr minmax(max(26 * var(--unit), 17rem), 0.9fr) var(--misses);
    gap: var(--space-4);
  }

  .scene {
    contain: size;
    min-height: calc(9 * var(--unit));
    overflow: hidden;
  }

  .beside {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: var(--space-2);
  }

  .bottom {
    display: grid;
    gap: var(--space-1);
  }

  [role='status'] {
    font-weight: 800;
    text-align: center;
  }

  .keys {
    display: grid;
    min-height: calc(2 * max(var(--target), min(3.4rem, 7vh)) + 0.75rem);
    padding-top: var(--space-1);
  }

  .after {
    --target: calc(3.75 * var(--unit));
    --button-padding: var(--space-5);
    justify-content: center;
    gap: var(--space-3);
    font-size: var(--text-large);
  }

  @container style(--rems-across < 32) {
    .top {
      grid-template-columns: 1fr var(--misses);
    }

    .beside {
      grid-area: 2 / 1 / auto / span 2;
    }
  }
</style>
