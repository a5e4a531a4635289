<!-- @component A wide button with a line under its label that explains it. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from './Button.svelte';

  interface Props extends ComponentProps<typeof Button> {
    label: string;
    about?: string;
  }

  let { label, about, ...rest }: Props = $props();
</script>

<Button {...rest}>
  <span class="words anywhere">
    {label}
    {#if about}<span class="about">{about}</span>{/if}
  </span>
</Button>

<style>
  .words {
    flex: 1;
    padding: var(--space-1);
    text-align: start;
  }

  .about {
    display: block;
    font-size: var(--text-small);
    font-weight: 600;
  }
</style>
