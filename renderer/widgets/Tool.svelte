<!-- @component A button in a panel's header, which keeps only its icon when room is short. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from './Button.svelte';

  interface Props extends ComponentProps<typeof Button> {
    label: string;
  }

  let { label, ...rest }: Props = $props();
</script>

<Button aria-label={label} title={label} {...rest}><span>{label}</span></Button>

<style>
  @container style(--rems-across < 52) {
    span {
      display: none;
    }
  }
</style>
