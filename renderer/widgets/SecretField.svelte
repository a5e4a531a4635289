<!--
@component A masked field, with a button for its owner to peek. It is no password field, because
in one of those a Mac allows no accents and no other alphabets.
-->
<script lang="ts">
  import Eye from 'virtual:icon/eye';
  import EyeOff from 'virtual:icon/eye-off';
  import type { ComponentProps } from 'svelte';
  import Button from './Button.svelte';
  import { takeFocus } from './focus';
  import { useHost } from './host';
  import TextField from './TextField.svelte';

  let { value = $bindable(), ...rest }: ComponentProps<typeof TextField> = $props();

  const { t } = useHost();
  let isPeeking = $state(false);
</script>

<div class="row">
  <div class={['grow', { masked: !isPeeking }]}>
    <TextField bind:value {...rest} {@attach takeFocus} />
  </div>
  <Button
    icon={isPeeking ? EyeOff : Eye}
    aria-pressed={isPeeking}
    onclick={() => (isPeeking = !isPeeking)}
  >
    {t('common.peek')}
  </Button>
</div>

<style>
  .row {
    align-items: end;
  }
  .masked :global(input) {
    -webkit-text-security: disc;
  }
</style>
