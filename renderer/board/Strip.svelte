<!-- @component A line of advice across the board, with its buttons. -->
<script lang="ts">
  import { untrack, type Component, type Snippet } from 'svelte';
  import type { Message } from '../../shared/base/message';
  import { useApp } from '../state/app.svelte';
  import { scrollToShow } from '../widgets/scroll';

  interface Props {
    icon: Component;
    /** Stands over the message, and is not said again with each one. */
    heading?: Message;
    message: Message;
    children?: Snippet;
  }

  let { icon: Icon, heading, message, children }: Props = $props();

  const { t, notices } = useApp();

  // A live region says nothing of the text that it appears with.
  const text = $derived(t.text(message));
  $effect(() => {
    if (!text) return;
    const advice = untrack(() => ({ ...message }));
    notices.spoken = advice;
    return () => {
      if (notices.spoken === advice) notices.spoken = undefined;
    };
  });
</script>

<div class="row" {@attach (strip) => void (text && scrollToShow(strip))}>
  <Icon />
  <p>
    {#if heading}<span class="heading">{t.text(heading)}</span>{/if}{text}
  </p>
  {@render children?.()}
</div>

<style>
  .row {
    padding: var(--space-2) var(--space-3) calc(var(--space-2) + var(--depth));
    border-top: var(--border);
    background: var(--paper);
  }

  p {
    flex: 1 1 60%;
    font-weight: 800;
  }

  .heading {
    display: block;
    width: fit-content;
    padding-inline: var(--space-2);
    border-radius: var(--radius-small);
    background: var(--accent);
    color: var(--on-fill);
  }

  @container style(--rems-across < 45) {
    .row {
      padding-top: var(--space-1);
      font-size: min(var(--text-body), var(--text-tight));
      line-height: 1.2;
    }
  }
</style>
