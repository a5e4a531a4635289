<!-- @component One line: how to correct, or else the offer to do the same to other lines, or its undoing. -->
<script lang="ts">
  import Undo from 'virtual:icon/undo-2';
  import { message, sentences } from '../../../shared/base/message';
  import { NEW_ROWS, type Lesson, type Made } from '../../../shared/reader/corrections';
  import type { Preview } from '../../../shared/reader/preview';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';

  interface Props {
    preview: Preview;
  }

  let { preview }: Props = $props();

  /** The kind of correction that each lesson comes from, which offers it again once it is undone. */
  const MADE_BY: Record<Lesson['kind'], Made> = {
    tick: 'ticks',
    trim: 'edits',
    either: 'eithers',
    columns: 'columns',
  };

  const { t, listImport } = useApp();

  const {
    offer,
    taughtCount,
    corrections: { lessons = [], recalled },
  } = $derived(preview);
  const isRecalled = $derived(recalled && (taughtCount > 0 || recalled.separator));
  const text = $derived.by(() => {
    if (offer) {
      const quoted = [...new Set(offer.examples)].map((example) =>
        message('common.quoted', { text: example }),
      );
      const count = offer.count - quoted.length;
      return t('preview.alike', {
        lines: count > 0 ? [...quoted, message('common.more', { count })] : quoted,
      });
    }
    if (lessons.length > 0) return t('preview.taught', { count: taughtCount });
    if (recalled && isRecalled) return t('preview.recalled', { name: recalled.name });
    return preview.odd ? t.text(sentences(preview.odd, message('preview.how'))) : t('preview.how');
  });

  function labelFor(lesson: Lesson, count: number): string {
    return lesson.kind === 'tick'
      ? t(lesson.isOn ? 'preview.tickAlike' : 'preview.untickAlike', { count })
      : t('preview.sameForAlike', { count });
  }

  /** It waits for the last correction to be shown, since that may change what is offered. */
  function act(): void {
    if (listImport.isCounting) return;
    const last = lessons.at(-1);
    if (offer) listImport.correct({ lessons: [...lessons, offer.lesson] });
    else if (last) listImport.correct({ lessons: lessons.slice(0, -1) }, MADE_BY[last.kind]);
    else if (recalled?.separator) listImport.correct({ recalled: undefined, ...NEW_ROWS });
    else listImport.correct({ recalled: undefined });
  }
</script>

<span class="note grow" aria-live="polite" title={text}>{text}</span>
{#if offer || lessons.length > 0 || isRecalled}
  <Button primary={offer !== undefined} icon={offer ? undefined : Undo} onclick={act}>
    {offer ? labelFor(offer.lesson, offer.count) : t('preview.undo')}
  </Button>
{/if}

<style>
  /* Two lines at most, so that the rows below never move under the pointer. */
  span {
    display: -webkit-box;
    flex-basis: 8rem;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    line-height: 1.2;
  }

  /* Two lines of large text would cut the sentence off. */
  @container style(--rems-across < 32) {
    span {
      display: block;
      flex-basis: 100%;
    }
  }
</style>
