<script lang="ts">
  import { takeFocus } from '../widgets/focus';

  interface Props {
    label: string;
    value: string;
  }

  let { label, value = $bindable() }: Props = $props();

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
    One word a line. For a clue, write “owl: It hoots”. A line such as [Birds] starts a category.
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
