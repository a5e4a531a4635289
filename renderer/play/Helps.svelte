<!-- @component The buttons that help with a word, beginning with Clue if there is one to show. -->
<script lang="ts">
  import MessageCircle from 'virtual:icon/message-circle-question-mark';
  import type { Snippet } from 'svelte';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import { keepFocus } from '../widgets/focus';

  interface Props {
    offersClue: boolean;
    showsClue: boolean;
    onclue: () => void;
    children?: Snippet;
  }

  let { offersClue, showsClue, onclue, children }: Props = $props();

  const { t } = useApp();
</script>

<div class="row" role="presentation" onmousedown={keepFocus}>
  {#if offersClue}
    <Button icon={MessageCircle} unavailable={showsClue} onclick={onclue}>{t('word.clue')}</Button>
  {/if}
  {@render children?.()}
</div>

<style>
  .row > :global(button) {
    flex: 1 1 auto;
  }

  /* A long label takes two lines, since a second row would push the keys off a small window. */
  @container style(--rems-across >= 52) {
    .row {
      --button-padding: var(--space-2);
      flex-wrap: nowrap;
      align-items: stretch;
    }
  }
</style>
