<!--
@component A masked field, with a button for its owner to peek. It is no password field, because
in one of those a Mac allows no accents and no other alphabets.
-->
<script lang="ts">
  import Eye from 'virtual:icon/eye';
  import EyeOff from 'virtual:icon/eye-off';
  import type { ComponentProps } from 'svelte';
  import Button from './Button.svelte';
  import { keepFocus, takeFocus } from './focus';
  import { useHost } from './host';
  import { masked, withEdit } from './masking';
  import TextField from './TextField.svelte';

  let { value = $bindable(), ...rest }: ComponentProps<typeof TextField> = $props();

  const { t } = useHost();
  let isPeeking = $state(false);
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
    <TextField
      bind:value={shown}
      {...rest}
      oninput={(event) => Reflect.get(event, 'isComposing') || takeEdit(event)}
      oncompositionend={takeEdit}
      {@attach takeFocus}
    />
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

<style>
  .row {
    align-items: end;
  }
  /* For the letter that is still being composed. */
  .masked :global(input) {
    -webkit-text-security: disc;
  }
</style>
