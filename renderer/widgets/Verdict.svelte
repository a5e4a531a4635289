<!-- @component Success or not, as a shape, a colour and a word together. -->
<script lang="ts">
  import Check from 'virtual:icon/check';
  import X from 'virtual:icon/x';

  interface Props {
    good: boolean;
    text: string;
  }

  let { good, text }: Props = $props();

  const Icon = $derived(good ? Check : X);
</script>

<span class={{ good }}><Icon />{text}</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
    padding: 0.1em var(--space-2);
    border-radius: var(--radius-round);
    background: var(--bad);
    color: var(--on-fill);
    font-size: var(--text-small);
    font-weight: 800;
  }

  .good {
    background: var(--good);
  }
</style>
