<!-- @component Every key that writing a word can take, for a mouse or a finger. -->
<script lang="ts">
  import ArrowBigUp from 'virtual:icon/arrow-big-up';
  import Delete from 'virtual:icon/delete';
  import Space from 'virtual:icon/space';
  import { assemble, disassemble } from 'es-hangul';
  import { HALF_SPACE } from '../../../shared/languages/table';
  import KeyGrid from '../../play/KeyGrid.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import { visible } from './visible';

  interface Props {
    keys: string[];
    language: string | undefined;
    value: string;
    onchange: (value: string) => void;
  }

  let { keys, language, value, onchange }: Props = $props();

  const { t } = useApp();

  let isShifted = $state(false);

  const hasCapitals = $derived(keys.some((key) => key !== key.toUpperCase()));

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
  {#if hasCapitals}<Button
      icon={ArrowBigUp}
      tabindex={-1}
      aria-label={t('keys.capital')}
      aria-pressed={isShifted}
      onclick={() => (isShifted = !isShifted)}
    />{/if}
  <Button icon={Space} tabindex={-1} aria-label={t('keys.space')} onclick={() => type(' ')} />
  <Button
    icon={Delete}
    tabindex={-1}
    repeats
    aria-label={t('keys.delete')}
    onclick={() => onchange([...value].slice(0, -1).join(''))}
  />
{/snippet}

<KeyGrid {keys} {controls}>
  {#snippet face(key)}
    {const name = $derived(key === HALF_SPACE ? t('spelling.halfSpace') : undefined)}
    <Button repeats tabindex={-1} aria-label={name} title={name} onclick={() => type(shown(key))}>
      {visible(shown(key))}
    </Button>
  {/snippet}
</KeyGrid>
