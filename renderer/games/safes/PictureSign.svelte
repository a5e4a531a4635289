<!-- @component An answer as a picture. A cross stands for the bagel, which would need explaining. -->
<script lang="ts">
  import X from 'virtual:icon/x';
  import type { Mark } from '../../../shared/numbers/score';
  import Peg from '../../board/Peg.svelte';

  interface Props {
    mark: Mark;
  }

  let { mark }: Props = $props();
</script>

{#if mark === 'absent'}<span><X /></span>{:else}<Peg kind={mark} />{/if}

<style>
  span {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.5em;
    height: 1.5em;
    border: 0.12em solid var(--on-fill);
    border-radius: var(--radius-round);
    background: var(--bad);
    color: var(--on-fill);
    font-size: 0.8em;
  }
</style>
