<!-- @component A line of advice across the board, with its buttons. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';

  interface Props {
    icon: Component;
    text: string;
    children: Snippet;
  }

  let { icon: Icon, text, children }: Props = $props();
</script>

<div class="row">
  <Icon />
  <p aria-live="polite">{text}</p>
  {@render children()}
</div>

<style>
  .row {
    padding: var(--space-2) var(--space-3) calc(var(--space-2) + var(--depth));
    border-top: var(--border);
    background: var(--paper);
  }

  p {
    flex: 1 1 12rem;
    font-weight: 800;
  }
</style>
