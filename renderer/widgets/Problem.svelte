<script lang="ts">
  import TriangleAlert from 'virtual:icon/triangle-alert';
  import type { Message } from '../../shared/base/message';
  import { useHost } from './host';

  interface Props {
    /** Nothing is shown without one. */
    problem: Message | null | undefined;
  }

  let { problem }: Props = $props();

  const { t } = useHost();
</script>

{#if problem}
  <!-- Made afresh for each refusal, so that a screen reader says the same one again. -->
  {#key problem}
    <p
      role="alert"
      class="anywhere"
      {@attach (alert) => alert.scrollIntoView({ block: 'nearest' })}
    >
      <TriangleAlert /><span>{t.text(problem)}</span>
    </p>
  {/key}
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-3);
    border: var(--border);
    border-radius: var(--radius-small);
    background: var(--near);
    color: var(--on-fill);
    font-weight: 700;
    line-height: 1.2;
  }
</style>
