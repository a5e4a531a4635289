<script lang="ts">
  interface Props {
    key: string;
    /** Whether a screen reader reads it as part of the text around it. */
    spoken?: boolean;
  }

  let { key, spoken = false }: Props = $props();
</script>

<kbd dir="auto" aria-hidden={!spoken}>{key}</kbd>

<style>
  kbd {
    display: inline-block;
    flex: none;
    min-width: 1.7em;
    padding: 0.1em 0.35em;
    border: 1px solid var(--line);
    border-bottom-width: 0.2em;
    border-radius: calc(var(--radius-small) * 0.6);
    background: var(--surface);
    color: var(--ink);
    font-size: 0.9em;
    font-weight: 900;
    line-height: 1.25;
    text-align: center;
  }
</style>
