<!-- @component A small bar chart whose figures are also plain text. -->
<script lang="ts">
  interface Props {
    label: string;
    bars: { name: string; value: number; text: string }[];
    /** The value of a bar at full length. Without it, that is the largest. */
    full?: number;
  }

  let { label, bars, full = 1 }: Props = $props();

  const most = $derived(Math.max(full, ...bars.map(({ value }) => value)));
</script>

<ul aria-label={label}>
  {#each bars as { name, value, text } (name)}
    <li>
      <span>{name}<span class="unseen">:</span></span>
      <span class="track">
        <span class="bar" style:width="{(value / most) * 60}%"></span><strong>{text}</strong>
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.15rem var(--space-2);
  }

  li {
    position: relative;
    display: grid;
    grid-column: span 2;
    grid-template-columns: subgrid;
    text-align: end;
  }

  .track {
    display: flex;
    gap: var(--space-2);
  }

  .bar {
    border: var(--border);
    border-radius: calc(var(--radius-small) / 2);
    background: var(--accent);
  }
</style>
