<!-- @component What the mouse has tried, and what the safe said. An explained row has each sign on its animal too. -->
<script lang="ts">
  import { message } from '../../../shared/base/message';
  import { rowsOfSafe } from '../../../shared/games/safes/ladder';
  import { explainedRows } from '../../../shared/games/safes/picture-apply';
  import type { PictureSafe } from '../../../shared/games/safes/picture-state';
  import { bagelsMarks } from '../../../shared/numbers/answers';
  import { markDigits } from '../../../shared/numbers/score';
  import { useApp } from '../../state/app.svelte';
  import Picture from '../../widgets/Picture.svelte';
  import { namesOf, pictureOf } from './animals';
  import PictureSign from './PictureSign.svelte';

  interface Props {
    safe: PictureSafe;
  }

  let { safe }: Props = $props();

  const { t } = useApp();

  const explained = $derived(explainedRows(safe));
</script>

<ol
  dir="ltr"
  aria-label={t('pictureSafes.rows')}
  style:--rows={safe.guesses.length}
  style:--across={safe.secret.length}
>
  {#each rowsOfSafe(safe) as { guess, score }, row (guess)}
    {const marks = $derived(explained.includes(row) ? markDigits(safe.secret, guess) : [])}
    <li class="card" style:--turn={safe.isExample ? row : 0}>
      <span class="unseen">
        {t('answer.row', { guess: namesOf(guess), answer: message('answer.counts', { ...score }) })}
        {#each marks as mark, place (place)}
          {`${t(`pictureSafes.mark.${mark}`, { animal: namesOf(guess.charAt(place)) })} `}
        {/each}
      </span>
      {#each guess as digit, place (digit)}
        {const mark = $derived(marks[place])}
        <span class={['animal', mark]}>
          <Picture emoji={pictureOf(digit)} />
          {#if mark}<span class="badge"><PictureSign {mark} /></span>{/if}
        </span>
      {/each}
      <span class={['answer', { several: score.right > 1 }]}>
        {#each bagelsMarks(score, false) as mark, place (place)}<PictureSign {mark} />{/each}
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 2cqh;
    font-size: min(48cqh / var(--rows), 20cqh, 50cqw / (1.6 * var(--across) + 2.4));
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.14em;
    padding: 0.14em;
  }

  .animal {
    position: relative;
    display: flex;
    padding: 0.08em;
    border-radius: var(--radius-small);
    background: var(--picture-ground);
    transition: background var(--gentle);
  }

  .in-place {
    background: var(--good);
  }

  .misplaced {
    background: var(--near);
  }

  .absent > :global(img) {
    filter: grayscale(0.7) opacity(0.45);
  }

  /* It flies over from the answer, so that the two are seen to be one. */
  .badge {
    position: absolute;
    right: -0.2em;
    bottom: -0.2em;
    z-index: 1;
    display: flex;
    font-size: 0.46em;
    animation: fly calc(2 * var(--gentle)) calc(var(--turn) * 2 * var(--gentle)) ease-out backwards;
  }

  @keyframes fly {
    from {
      transform: translate(4em, -1em) scale(1.6);
      opacity: 0;
    }
  }

  /* Piled up and not in a line, as the signs do not say which animal earned them. */
  .answer {
    display: flex;
    flex-flow: column wrap;
    place-content: center;
    align-items: center;
    width: 1.7em;
    height: 1.36em;
    margin-left: 0.2em;
    border-radius: var(--radius-small);
    background: var(--paper-deep);
  }

  .answer > :global(svg) {
    font-size: 0.8em;
  }

  .several > :global(svg) {
    font-size: 0.5em;
  }
</style>
