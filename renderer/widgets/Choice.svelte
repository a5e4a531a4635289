<!-- @component One of a few values, as a row of chunky radio buttons. -->
<script lang="ts" generics="const Value">
  import Check from 'virtual:icon/check';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    value: Value;
    options: { value: Value; label: string }[];
    labelAt?: 'above' | 'beside' | 'nowhere';
    onchange: (value: Value) => void;
    /** Draws an option in place of its label. */
    face?: Snippet<[Value, string]>;
  }

  let { label, value, options, labelAt = 'above', onchange, face }: Props = $props();

  const name = $props.id();
</script>

<div role="radiogroup" class="row" aria-labelledby={name}>
  <strong id={name} class={{ above: labelAt === 'above', unseen: labelAt === 'nowhere' }}>
    {label}
  </strong>
  {#each options as option (option.value)}
    {const checked = $derived(option.value === value)}
    <label class={{ checked }}>
      <input
        type="radio"
        {name}
        {checked}
        aria-label={option.label}
        onchange={() => onchange(option.value)}
      />
      {#if face}{@render face(option.value, option.label)}{:else}<span class="anywhere">
          {option.label}
        </span>{/if}
      {#if checked}<span class="tick"><Check /></span>{/if}
    </label>
  {/each}
</div>

<style>
  .above {
    width: 100%;
  }

  label {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-width: var(--target);
    min-height: var(--target);
    padding: var(--space-1) var(--space-3);
    border: var(--border);
    border-radius: var(--radius-small);
    background: var(--surface);
    font-weight: 800;
  }

  .checked {
    background: var(--accent);
    color: var(--on-fill);
  }

  /* The real control lies clear over its label, and so takes both the clicks and the focus ring. */
  input {
    position: absolute;
    z-index: 1;
    inset: calc(var(--line-width) * -1);
    width: calc(100% + 2 * var(--line-width));
    height: calc(100% + 2 * var(--line-width));
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  .tick {
    position: absolute;
    top: -0.5em;
    inset-inline-end: -0.5em;
    display: flex;
    padding: 0.15em;
    border-radius: var(--radius-round);
    background: var(--ink);
    color: var(--surface);
    font-size: calc(0.65 * var(--unit));
  }
</style>
