<script lang="ts">
  import TriangleAlert from 'virtual:icon/triangle-alert';

  interface Props {
    /** Nothing is shown while it is empty. */
    text: string;
  }

  let { text }: Props = $props();
</script>

{#if text}
  <p role="alert" class="anywhere" {@attach (alert) => alert.scrollIntoView({ block: 'nearest' })}>
    <TriangleAlert /><span>{text}</span>
  </p>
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
