<!-- @component Lets a setter who cannot type a word pick its picture. -->
<script lang="ts">
  import { albumOf } from '../../../shared/words/album';
  import type { DrawnWord } from '../../../shared/words/types';
  import PicturePages from '../../family/PicturePages.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { Fetched } from '../../widgets/fetched.svelte';
  import Picture from '../../widgets/Picture.svelte';
  import Problem from '../../widgets/Problem.svelte';

  interface Props {
    onpick: (drawn: DrawnWord) => void;
    onclose: () => void;
  }

  let { onpick, onclose }: Props = $props();

  const { t, ask } = useApp();
  const steps = new Fetched(() => ask('childrensSteps'));

  let place = $state(0);

  const words = $derived(steps.value?.ok ? steps.value.value.flat() : []);
  const pages = $derived(
    albumOf(
      words.map(({ entry }) => entry),
      [],
    ),
  );
  const shown = $derived(
    words.filter(({ entry }) => (entry.category ?? '') === pages[place]?.category),
  );
</script>

<Dialog title={t('party.pickPicture')} wide {onclose}>
  <PicturePages {pages} bind:place />
  <Problem problem={steps.value?.ok === false ? steps.value.problem : undefined} />
  <div class="pictures">
    {#each shown as drawn (drawn.entry.word)}
      <Button onclick={() => onpick(drawn)}>
        <Picture
          emoji={drawn.entry.picture ?? ''}
          label={drawn.entry.written ?? drawn.entry.word}
        />
      </Button>
    {/each}
  </div>
</Dialog>

<style>
  .pictures {
    --button-padding: 0;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.5rem, 1fr));
    grid-auto-rows: 5.25rem;
    gap: var(--space-3) var(--space-2);
    min-height: min(24rem, 100vh - 14rem);
    font-size: 3rem;
  }
</style>
