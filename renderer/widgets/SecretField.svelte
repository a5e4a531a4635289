<!--
@component A masked field, with a button for its owner to peek. A screen reader echoes no keys in a
password field, but there a Mac allows no accents and no other alphabets, so a Mac gets one only on
request.
-->
<script lang="ts">
  import Eye from 'virtual:icon/eye';
  import EyeOff from 'virtual:icon/eye-off';
  import type { ComponentProps } from 'svelte';
  import Button from './Button.svelte';
  import { keepFocus, takeFocus } from './focus';
  import { useHost } from './host';
  import { masked, withEdit } from './masking';
  import Switch from './Switch.svelte';
  import TextField from './TextField.svelte';

  let { value = $bindable(), ...rest }: ComponentProps<typeof TextField> = $props();

  const { t, platform } = useHost();
  const isMac = platform === 'darwin';
  let isSilent = $state(!isMac);
  let isPeeking = $state(false);
  const type = $derived(isSilent && !isPeeking ? 'password' : 'text');
  let shown = $derived(isPeeking ? value : masked(value));

  function takeEdit({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    if (isPeeking) return void (value = field.value);
    const edit = withEdit(value, field.value, field.selectionEnd ?? field.value.length);
    value = edit.secret;
    field.value = shown = masked(value);
    field.setSelectionRange(edit.caret, edit.caret);
  }
</script>

<div class="row">
  <div class={['grow', { masked: !isPeeking }]}>
    <!-- A field whose type changes puts its caret back at the start, so it is made afresh. -->
    {#key type}<TextField
        bind:value={shown}
        {...rest}
        {type}
        oninput={(event) => Reflect.get(event, 'isComposing') || takeEdit(event)}
        oncompositionend={takeEdit}
        {@attach takeFocus}
      />{/key}
  </div>
  <Button
    icon={isPeeking ? EyeOff : Eye}
    aria-pressed={isPeeking}
    onmousedown={keepFocus}
    onclick={() => (isPeeking = !isPeeking)}
  >
    {t('common.peek')}
  </Button>
</div>
{#if isMac}
  <Switch
    label={t('common.silentKeys')}
    about={isSilent ? t('common.silentKeys.about') : undefined}
    checked={isSilent}
    onchange={(checked) => (isSilent = checked)}
  />
{/if}

<style>
  .row {
    align-items: end;
  }
  /* For the letter that is still being composed. */
  .masked :global(input) {
    -webkit-text-security: disc;
  }
</style>
