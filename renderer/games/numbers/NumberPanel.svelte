<script lang="ts">
  import { untrack } from 'svelte';
  import type { NumberGameId } from '../../../shared/numbers/rules';
  import { useApp } from '../../state/app.svelte';
  import { NumberController } from './controller';
  import NumberPlay from './NumberPlay.svelte';
  import ReversePlay from './ReversePlay.svelte';

  interface Props {
    id: NumberGameId;
  }

  let { id }: Props = $props();

  const app = useApp();

  const controller = $derived(new NumberController(app, id));
  const { game } = $derived(controller.save);

  $effect.pre(() => void untrack(() => controller.play({ type: 'arrive' })));
</script>

{#if game?.kind === 'reverse'}
  <ReversePlay {controller} reverse={game} />
{:else if game}
  <NumberPlay {controller} {game} />
{/if}
