<!-- @component A character with a speech bubble. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    text: string;
    /** Who speaks. Without it the bubble carries the panel's news, and not just a remark. */
    name?: string;
    /** What a screen reader says after the news. */
    spoken?: string;
    children: Snippet;
  }

  let { text, name, spoken, children }: Props = $props();
</script>

<div class="speaker">
  <div class="character">{@render children()}</div>
  <p
    class="card"
    role={name && 'note'}
    aria-label={name}
    aria-live={name ? undefined : 'polite'}
    aria-atomic={!name || undefined}
  >
    <span data-news={!name || undefined}>{text}</span>
    {#if spoken}<span class="unseen">&nbsp;{spoken}</span>{/if}
  </p>
</div>

<style>
  .speaker {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  .character {
    flex: none;
    width: var(--character, clamp(4.5 * var(--unit), 14vh, 8rem));
    aspect-ratio: 1;
  }

  p {
    position: relative;
    flex: 1;
    padding: var(--space-3) var(--space-4);
    font-weight: 800;
  }

  @container style(--rems-across < 45) {
    p {
      padding-block: var(--space-1);
    }
  }

  p::before {
    content: '';
    position: absolute;
    top: 50%;
    inset-inline-start: calc(var(--line-width) * -0.7);
    box-sizing: border-box;
    width: 0.9rem;
    height: 0.9rem;
    border: solid var(--line);
    border-width: 0 0 var(--line-width) var(--line-width);
    background: var(--surface);
    transform: translate(-50%, -50%) rotate(45deg);
  }

  p:dir(rtl)::before {
    transform: translate(50%, -50%) rotate(225deg);
  }
</style>
