<script lang="ts">
  import { useApp } from '../state/app.svelte';
  import { takeFocus } from '../widgets/focus';

  interface Props {
    label: string;
    value: string;
  }

  let { label, value = $bindable() }: Props = $props();

  const { t } = useApp();
  const id = $props.id();
</script>

<div>
  <label for={id}><strong>{label}</strong></label>
  <textarea
    {id}
    class="field"
    rows="7"
    dir="auto"
    aria-describedby="{id}-how"
    bind:value
    {@attach takeFocus}></textarea>
  <p id="{id}-how" class="note">
    {t('lists.howTo')}
  </p>
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
  }

  textarea {
    resize: none;
  }
</style>
