<!-- @component The built-in course, open at the player's next list. -->
<script lang="ts">
  import Compass from 'virtual:icon/compass';
  import { cancelled, accept, type Result } from '../../../shared/base/result';
  import { sectionAfter, sectionOf } from '../../../shared/games/spelling/lists';
  import { courseFor } from '../../../shared/words/built-in';
  import { wholeList, writtenOf } from '../../../shared/words/types';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import { Fetched } from '../../widgets/fetched.svelte';
  import FormDialog from '../../widgets/FormDialog.svelte';
  import Problem from '../../widgets/Problem.svelte';
  import Select from '../../widgets/Select.svelte';
  import type { SpellingController } from './controller.svelte';

  interface Props {
    controller: SpellingController;
    ondone?: () => void;
    onclose: () => void;
  }

  let { controller, ondone, onclose }: Props = $props();

  const { t, ask } = useApp();
  const { id } = $derived(courseFor(t.locale));
  const course = new Fetched(() => ask('listSummary', { id }));
  const sections = $derived(
    course.value?.ok ? course.value.value.categories.map(({ name }) => name) : [],
  );

  let section = $derived(
    sectionAfter(controller.save.course ?? wholeList(id), sections) ?? sections.at(-1),
  );

  const week = new Fetched(() =>
    section ? ask('chosenWords', sectionOf(id, section)) : undefined,
  );

  function start(): Result<unknown> {
    if (!section) return cancelled();
    controller.play({ type: 'chooseWords', choice: sectionOf(id, section) });
    controller.show(null);
    return accept(undefined);
  }
</script>

<FormDialog
  title={t('builtIn.course')}
  action={t('spelling.useWords')}
  onsubmit={start}
  {ondone}
  {onclose}
>
  <p>{t(t.language === 'en' ? 'spelling.course.patterns' : 'spelling.course.steps')}</p>
  <Select
    label={t('spelling.course.list')}
    value={section}
    options={sections.map((value) => ({ value, label: value }))}
    onchange={(picked) => (section = picked)}
  />
  {#if week.value?.ok}
    {const { rule, entries } = $derived(week.value.value)}
    <p class="well anywhere">
      {#if rule}<strong>{rule}</strong><br />{/if}
      {entries.map((entry) => writtenOf(entry)).join(' · ')}
    </p>
  {/if}
  <Problem problem={course.value?.ok === false ? course.value.problem : undefined} />
  {#snippet aside()}
    <span class="grow">
      <Button
        icon={Compass}
        unavailable={sections.length === 0}
        onclick={() => controller.findPlace(id, sections)}
      >
        {t('spelling.course.findPlace')}
      </Button>
    </span>
  {/snippet}
</FormDialog>
