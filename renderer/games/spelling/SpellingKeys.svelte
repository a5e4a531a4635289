<!-- @component Every key that writing a word can take, for a mouse or a finger. -->
<script lang="ts">
  import ArrowBigUp from 'virtual:icon/arrow-big-up';
  import Delete from 'virtual:icon/delete';
  import Space from 'virtual:icon/space';
  import { assemble, disassemble } from 'es-hangul';
  import { RIGHT_TO_LEFT } from '../../../shared/text';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import { keepFocus } from '../../widgets/focus';
  import { keyRows } from '../../widgets/key-rows';

  interface Props {
    keys: string[];
    language: string | undefined;
    value: string;
    onchange: (value: string) => void;
  }

  let { keys, language, value, onchange }: Props = $props();

  const { t, settings } = useApp();

  let isShifted = $state(false);

  const rows = $derived(keyRows(keys, settings.stored.keyboard, t.language));

  /** A small window has room for four rows in all. */
  const isTall = $derived(rows.length > 3);

  function shown(key: string): string {
    const capital = key.toLocaleUpperCase(language);
    return isShifted && capital.length === key.length ? capital : key;
  }

  function type(key: string): void {
    // Korean letters are put together into syllables as they are typed.
    const last = language === 'ko' ? (/\p{Script=Hangul}*$/u.exec(value)?.[0] ?? '') : '';
    const joined = last && key.trim() ? assemble([...disassemble(last), key]) : last + key;
    onchange((value.slice(0, value.length - last.length) + joined).normalize());
    isShifted = false;
  }
</script>

{#snippet controls()}
  <Button
    icon={ArrowBigUp}
    tabindex={-1}
    aria-label={t('keys.capital')}
    aria-pressed={isShifted}
    onclick={() => (isShifted = !isShifted)}
  />
  <Button icon={Space} tabindex={-1} aria-label={t('keys.space')} onclick={() => type(' ')} />
  <Button
    icon={Delete}
    tabindex={-1}
    repeats
    aria-label={t('keys.delete')}
    onclick={() => onchange([...value].slice(0, -1).join(''))}
  />
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div
  class="keys"
  dir={RIGHT_TO_LEFT.test(keys[0] ?? '') ? 'rtl' : 'ltr'}
  role="group"
  aria-label={t('keys.keyboard')}
  onmousedown={keepFocus}
>
  {#each rows as row, place (place)}
    <div class="row">
      {#each row as key (key)}<Button repeats tabindex={-1} onclick={() => type(shown(key))}>
          {shown(key)}
        </Button>{/each}
      {#if isTall && place === rows.length - 1}{@render controls()}{/if}
    </div>
  {/each}
  {#if !isTall}<div class="row wide">{@render controls()}</div>{/if}
</div>

<style>
  .keys {
    --button-padding: 0;
    display: grid;
    gap: var(--space-2);
    font: 700 min(var(--text-title), 4.6vw) var(--font-tile);
  }

  .row {
    justify-content: center;
    gap: var(--space-2) calc(var(--space-1) * 1.4);
  }

  .row > :global(button) {
    flex: 0 0 max(var(--target), min(3.4rem, 100vw / 18.5));
    height: var(--target);
    padding: 0;
    font-weight: 700;
  }

  .wide > :global(button) {
    flex-basis: calc(7 * var(--unit));
  }
</style>
