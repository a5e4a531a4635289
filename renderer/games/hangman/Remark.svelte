<!-- @component The Heckler, with a speech bubble. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Heckler from '../../art/Heckler.svelte';
  import { useApp } from '../../state/app.svelte';

  interface Props extends ComponentProps<typeof Heckler> {
    text: string;
    /** Whether the bubble carries the panel's news, and not just a remark. */
    isStatus?: boolean;
  }

  let { text, isStatus = false, ...heckler }: Props = $props();

  const { t } = useApp();
</script>

<div class="remark">
  <div class="bird"><Heckler {...heckler} /></div>
  <p
    class="card"
    role={isStatus ? undefined : 'note'}
    aria-label={isStatus ? undefined : t('heckler.name')}
    aria-live={isStatus ? 'polite' : undefined}
    aria-atomic={isStatus || undefined}
  >
    <span data-news={isStatus || undefined}>{text}</span>
  </p>
</div>

<style>
  .remark {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  .bird {
    flex: none;
    width: var(--bird, clamp(4.5 * var(--unit), 14vh, 8rem));
    aspect-ratio: 1;
  }

  p {
    position: relative;
    flex: 1;
    padding: var(--space-3) var(--space-4);
    font-weight: 800;
  }

  p::before {
    content: '';
    position: absolute;
    top: 50%;
    inset-inline-start: calc(var(--line-width) * -0.7);
    width: 0.9rem;
    height: 0.9rem;
    border: solid var(--line);
    border-width: 0 0 var(--line-width) var(--line-width);
    background: var(--surface);
    transform: translate(-50%, -50%) rotate(45deg);
  }
</style>
