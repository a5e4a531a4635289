<script lang="ts">
  import { SCENES, type SceneName } from '../../shared/words/scenes';
  import Scene from '../art/Scene.svelte';
  import { useApp } from '../state/app.svelte';
  import Choice from '../widgets/Choice.svelte';

  interface Props {
    value: SceneName;
    onchange: (scene: SceneName) => void;
  }

  let { value, onchange }: Props = $props();

  const { t } = useApp();
</script>

<Choice
  label={t('scene.title')}
  {value}
  options={SCENES.map((scene) => ({ value: scene, label: t(`scene.${scene}`) }))}
  {onchange}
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
