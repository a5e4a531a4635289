<script lang="ts">
  import Check from 'virtual:icon/check';

  interface Props {
    label: string;
    about?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  let { label, about, checked, onchange }: Props = $props();

  const id = $props.id();
</script>

<label>
  <input
    type="checkbox"
    {checked}
    aria-label={label}
    aria-describedby={about && id}
    onchange={(event) => onchange(event.currentTarget.checked)}
  />
  <span class={['box', { checked }]}>
    {#if checked}<Check />{/if}
  </span>
  <span>
    <strong class="anywhere">{label}</strong>
    {#if about}<span {id} class="note">{about}</span>{/if}
  </span>
</label>

<style>
  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--target);
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: var(--radius-small);
    appearance: none;
    cursor: pointer;
  }

  .box {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.75em;
    height: 1.75em;
    border: var(--border);
    border-radius: calc(var(--radius-small) * 0.7);
    background: var(--surface);
  }

  .checked {
    background: var(--accent);
    color: var(--on-fill);
  }

  .note {
    display: block;
  }
</style>
