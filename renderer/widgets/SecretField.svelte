<!-- @component A masked field, with a button for its owner to peek. -->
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
  <div class="grow">
    <TextField type={isPeeking ? 'text' : 'password'} bind:value {...rest} {@attach takeFocus} />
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
</style>
