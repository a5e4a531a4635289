<!-- @component A stubborn word's letters, to be put in order by a click or a key. -->
<script lang="ts">
  import { directionOf } from '../../../shared/base/text';
  import type { Round, Word } from '../../../shared/games/spelling/state';
  import { jumbleOf } from '../../../shared/games/spelling/tiles';
  import { HALF_SPACE } from '../../../shared/languages/table';
  import { writtenOf } from '../../../shared/words/types';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import { arrowKeys, focusFirstItem } from '../../widgets/menu';
  import { isForPanel } from '../../widgets/shortcuts';
  import { visible } from './visible';

  interface Props {
    round: Round;
    word: Word;
    onplace: (letter: string) => void;
  }

  let { round, word, onplace }: Props = $props();

  const { t } = useApp();

  const nameOf = (letter: string): string | undefined =>
    ({ ' ': t('word.space'), [HALF_SPACE]: t('spelling.halfSpace') })[letter];

  function onKey(event: KeyboardEvent): void {
    if ([...event.key].length > 1 || event.key === ' ' || !isForPanel(event)) return;
    event.preventDefault();
    onplace(event.key);
  }
</script>

<svelte:window onkeydown={onKey} />

<div
  class="row"
  role="menu"
  aria-label={t('spelling.tiles.title')}
  dir={directionOf(writtenOf(word.entry))}
  {@attach arrowKeys}
  {@attach focusFirstItem}
>
  {#each jumbleOf(round, word) as letter, place (place)}
    <Button
      primary={letter !== null}
      role="menuitem"
      unavailable={letter === null}
      aria-label={letter === null ? t('word.blank') : nameOf(letter)}
      onclick={() => onplace(letter ?? '')}
    >
      {visible(letter ?? '')}
    </Button>
  {/each}
</div>

<style>
  div {
    justify-content: center;
    gap: var(--space-3);
    padding-block: var(--space-3);
  }

  div > :global(button) {
    min-width: min(4.5 * var(--unit), 9vh);
    min-height: min(5 * var(--unit), 10vh);
    font: 700 min(var(--text-huge), 6vh) / 1 var(--font-tile);
  }
</style>
