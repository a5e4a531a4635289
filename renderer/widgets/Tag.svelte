<script lang="ts">
  interface Props {
    text: string;
  }

  let { text }: Props = $props();
</script>

<span>{text}</span>

<style>
  span {
    display: inline-block;
    padding: 0 var(--space-2);
    border: 1px solid currentColor;
    border-radius: var(--radius-round);
    font-size: var(--text-small);
    font-weight: 700;
  }
</style>
