<!-- @component The words that the next game will use, and the ways to change them. -->
<script lang="ts">
  import Repeat from 'virtual:icon/repeat';
  import Scene from '../../art/Scene.svelte';
  import ChosenWords from '../../lists/ChosenWords.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import { Fetched } from '../../widgets/fetched.svelte';
  import type { HangmanController } from './controller.svelte';

  interface Props {
    controller: HangmanController;
  }

  let { controller }: Props = $props();

  const { t, ask } = useApp();

  const missed = new Fetched(() => ask('wordsToPractise', { edition: controller.edition }));
</script>

<section class="card" aria-label={t('lists.words')}>
  <div class="scene"><Scene scene={controller.save.scene} misses={0} outcome="playing" /></div>
  <div class="words">
    <ChosenWords game={controller.edition}>
      {#if missed.value?.length}
        <Button icon={Repeat} onclick={() => controller.practise()}>
          {t('hangman.practise', { count: missed.value.length })}
        </Button>
      {/if}
    </ChosenWords>
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    overflow: hidden;
  }

  .scene {
    contain: size;
    flex: 1 0 6rem;
    overflow: hidden;
  }

  .words {
    padding: var(--space-3) var(--space-4) var(--space-4);
    border-top: var(--border);
  }
</style>
