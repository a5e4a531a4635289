<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
  }

  let { label, value = $bindable(), ...rest }: Props = $props();
</script>

<label>
  <strong>{label}</strong>
  <input class="field" dir="auto" autocomplete="off" maxlength="200" bind:value {...rest} />
</label>

<style>
  label {
    display: grid;
    gap: var(--space-1);
  }

  input {
    font-size: var(--text-large);
  }
</style>
