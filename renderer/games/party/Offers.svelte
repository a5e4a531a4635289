<!-- @component The guesses that an Early reader picks from, in the keypad's place. -->
<script lang="ts">
  import Digits from '../../board/Digits.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import { arrowKeys, focusFirstItem } from '../../widgets/menu';

  interface Props {
    guesses: string[];
    unavailable: boolean;
    onpick: (guess: string) => void;
  }

  let { guesses, unavailable, onpick }: Props = $props();

  const { t } = useApp();
</script>

<div role="menu" aria-label={t('party.number.pick')} {@attach arrowKeys} {@attach focusFirstItem}>
  {#each guesses as guess (guess)}
    <Button role="menuitem" aria-label={guess} {unavailable} onclick={() => onpick(guess)}>
      <Digits number={guess} fill="accent" />
    </Button>
  {/each}
</div>

<style>
  div {
    --tile: min(4rem, var(--controls-width) * 0.18, 9vh);
    display: grid;
    flex: 1;
    gap: var(--space-3);
    padding-bottom: var(--depth);
  }

  @container style(--rems-across < 45) {
    div {
      --tile: 5.5vw;
      grid-auto-flow: column;
    }
  }
</style>
