<!-- @component A page of safes to print, and a page with their answers. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { highestUnlocked, rowsOfSafe } from '../../../shared/games/safes/ladder';
  import { LEVEL_NUMBERS, levelAt } from '../../../shared/games/safes/levels';
  import { makeSafe } from '../../../shared/games/safes/make';
  import Answer from '../../board/Answer.svelte';
  import Legend from '../../board/Legend.svelte';
  import PrintDialog from '../../play/PrintDialog.svelte';
  import { useApp } from '../../state/app.svelte';
  import Choice from '../../widgets/Choice.svelte';
  import type { SafesController } from './controller';

  interface Props {
    controller: SafesController;
    onclose: () => void;
  }

  let { controller, onclose }: Props = $props();

  const SAFES_ON_A_PAGE = 6;

  const { t, random } = useApp();

  let level = $state(untrack(() => highestUnlocked(controller.save)));

  const safes = $derived(Array.from({ length: SAFES_ON_A_PAGE }, () => makeSafe(level, random)));
  const { shape } = $derived(levelAt(level));
  const wording = $derived(controller.wordingAt(level));
  const title = $derived(t('safes.sheet', { level }));
</script>

<PrintDialog name={title} {onclose}>
  <Choice
    label={t('safes.whichLevel')}
    value={level}
    options={LEVEL_NUMBERS.map((value) => ({ value, label: String(value) }))}
    onchange={(chosen) => (level = chosen)}
  />
  <p class="note">{t('safes.sheet.about')}</p>
  {#snippet sheet()}
    <h1>{title}</h1>
    <p>
      {t(shape.secretRepeats ? 'safes.askRepeats' : 'safes.ask', { length: shape.length })}
      {t('safes.sheet.digits', { digits: [...shape.digits] })}
    </p>
    <div class="legend"><Legend {wording} /></div>
    <div class="safes">
      {#each safes as safe, place (place)}
        <section>
          <h2>{t('safes.sheet.number', { number: place + 1 })}</h2>
          {#each rowsOfSafe(safe) as { guess, score } (guess)}
            <p class="guess"><strong dir="ltr">{guess}</strong> <Answer {score} {wording} /></p>
          {/each}
          <p class="boxes">
            {#each { length: shape.length }, box (box)}<span></span>{/each}
          </p>
        </section>
      {/each}
    </div>
    <h1 class="answers">{t('safes.sheet.answers', { level })}</h1>
    {#each safes as { secret }, place (place)}
      <p class="answer">
        {t('safes.sheet.number', { number: place + 1 })} <strong dir="ltr">{secret}</strong>
      </p>
    {/each}
  {/snippet}
</PrintDialog>

<style>
  /* The signs are outlines, whatever the theme. */
  .legend,
  .safes {
    --accent-soft: none;
    --border: none;
    --ink-soft: var(--print-ink);
    --ink: var(--print-ink);
    --on-fill: var(--print-ink);
    --good: none;
    --near: none;
    --art-wood: none;
    --font-tile: var(--font-print-word);
  }

  .guess {
    display: flex;
    align-items: center;
    font-size: 9.5pt;
  }

  .guess :global(.count) {
    min-width: 0;
  }

  .safes {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 4mm;
  }

  section {
    display: flex;
    flex-direction: column;
    min-height: 66mm;
    padding: 3mm 5mm;
    border: 1pt solid var(--print-ink);
    border-radius: 4mm;
    break-inside: avoid;
  }

  h2 {
    font-size: 11pt;
  }

  strong {
    margin-inline: 2mm;
    font: 700 16pt / 1.2 var(--font-print-word);
    letter-spacing: 0.25em;
  }

  .boxes {
    display: flex;
    gap: 2mm;
    margin-top: auto;
  }

  .boxes span {
    width: 11mm;
    height: 11mm;
    border: 1pt solid var(--print-ink);
    border-radius: 2mm;
  }

  .answers {
    break-before: page;
  }

  .answer {
    margin-top: 3mm;
  }
</style>
