<!-- @component A line of advice across the board, with its buttons. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';
  import type { Message } from '../../../shared/messages/message';
  import { useApp } from '../../state/app.svelte';

  interface Props {
    icon: Component;
    message: Message;
    children: Snippet;
  }

  let { icon: Icon, message, children }: Props = $props();

  const { t } = useApp();
</script>

<div class="row">
  <Icon />
  <p aria-live="polite">{t.text(message)}</p>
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
