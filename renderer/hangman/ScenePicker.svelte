<script lang="ts">
  import type { WordGameId } from '../../shared/games';
  import type { SceneName } from '../../shared/hangman/editions';
  import { household } from '../app/household.svelte';
  import Scene from '../art/Scene.svelte';
  import Choice from '../widgets/Choice.svelte';

  interface Props {
    game: WordGameId;
  }

  let { game }: Props = $props();

  const OPTIONS: { value: SceneName; label: string }[] = [
    { value: 'balloons', label: 'Balloons' },
    { value: 'snowman', label: 'Snowman' },
    { value: 'gallows', label: 'Gallows' },
  ];
</script>

<Choice
  label="Scene"
  value={household.saves[game].scene}
  options={OPTIONS}
  onchange={(scene) => household.change(game, { scene })}
>
  {#snippet face(scene, label)}
    <span class="option">
      <span class="picture"><Scene {scene} misses={4} outcome="playing" /></span>{label}
    </span>
  {/snippet}
</Choice>

<style>
  .option {
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    padding-top: var(--space-2);
  }

  .picture {
    width: 9rem;
    height: 6.75rem;
    overflow: hidden;
    border-radius: var(--radius-small);
  }
</style>
