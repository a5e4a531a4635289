<!-- @component Letter keys for typing a word by mouse or touch. They stay folded away until asked for. -->
<script lang="ts">
  import Delete from 'virtual:icon/delete';
  import KeyboardIcon from 'virtual:icon/keyboard';
  import { directionOf } from '../../shared/base/text';
  import { lettersIn } from '../../shared/words/languages';
  import Button from './Button.svelte';
  import { useHost } from './host';
  import { keyRows } from './key-rows';

  interface Props {
    value: string;
    /** Without them, the letters of the app's language. */
    keys?: string[];
  }

  let { value = $bindable(), keys }: Props = $props();

  const host = useHost();
  const { t } = host;
  let isOpen = $state(false);

  const letters = $derived(keys ?? lettersIn(t.language));
</script>

<div class="row">
  <Button icon={KeyboardIcon} aria-pressed={isOpen} onclick={() => (isOpen = !isOpen)}>
    {t('keys.onScreen')}
  </Button>
  {#if isOpen}
    <Button onclick={() => (value += ' ')}>{t('keys.space')}</Button>
    <Button
      icon={Delete}
      repeats
      aria-label={t('keys.delete')}
      onclick={() => (value = [...value].slice(0, -1).join(''))}
    />
  {/if}
</div>
{#if isOpen}
  <div
    class="row keys"
    role="group"
    dir={directionOf(letters[0] ?? '')}
    aria-label={t('keys.keyboard')}
  >
    {#each keyRows(letters, host.keyboardLayout, t.language) as row, place (place)}
      <span class={['row', { whole: host.keyboardLayout === 'qwerty' }]}>
        {#each row as key (key)}<Button repeats onclick={() => (value += key)}>{key}</Button>{/each}
      </span>
    {/each}
  </div>
{/if}

<style>
  .keys {
    --button-padding: 0;
    gap: var(--space-2) var(--space-1);
    font: var(--text-large) var(--font-tile);
  }

  span {
    display: contents;
  }

  .whole {
    display: flex;
    justify-content: center;
    gap: inherit;
    width: 100%;
  }
</style>
