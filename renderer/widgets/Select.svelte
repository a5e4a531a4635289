<script lang="ts" generics="Value">
  interface Props {
    label: string;
    value: Value;
    options: { value: Value; label: string }[];
    onchange: (value: Value) => void;
  }

  let { label, value, options, onchange }: Props = $props();

  const id = $props.id();
</script>

<div>
  <label for={id}><strong>{label}</strong></label>
  <select {id} class="field" bind:value={() => value, onchange}>
    {#each options as option (option.value)}
      <option value={option.value}>{option.label}</option>
    {/each}
  </select>
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
  }
</style>
