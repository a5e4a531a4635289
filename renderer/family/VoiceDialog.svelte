<!-- @component A system voice for the language in use, and for each that the family's lists are in. -->
<script lang="ts">
  import Volume from 'virtual:icon/volume-2';
  import { onDestroy } from 'svelte';
  import { UNKNOWN_LANGUAGE } from '../../shared/languages/table';
  import { baseOf } from '../../shared/languages/voices';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { Feedback } from '../widgets/feedback.svelte';
  import { Fetched } from '../widgets/fetched.svelte';
  import Problem from '../widgets/Problem.svelte';
  import Select from '../widgets/Select.svelte';

  interface Props {
    onclose: () => void;
  }

  let { onclose }: Props = $props();

  /** Every voice reads this in its own language. */
  const SAMPLE = '1, 2, 3, 4, 5';

  const { t, ask, settings, speech } = useApp();
  const feedback = new Feedback();

  const languages = new Fetched(async () => {
    const [lists] = await Promise.all([ask('lists'), speech.voices.find()]);
    const own = lists.flatMap(({ builtIn, language }) => (builtIn ? [] : language));
    return [...new Set([t.language, ...own].map(baseOf))].filter((one) => one !== UNKNOWN_LANGUAGE);
  });

  async function hear(language: string): Promise<void> {
    feedback.report(await speech.say({ text: SAMPLE, language }));
  }

  /** An empty name is no voice's, and so leaves the choice to Guesswork. */
  function choose(language: string, name: string): void {
    settings.change({ voices: { ...settings.stored.voices, [language]: name } });
    void hear(language);
  }

  onDestroy(() => speech.stop());
</script>

<Dialog title={t('voice.title')} {onclose}>
  <p class="note">{t('voice.about')}</p>
  {#each languages.value ?? [] as language (language)}
    {const offered = $derived([...new Set(speech.voices.of(language).map(({ name }) => name))])}
    {const label = $derived(t.languageName(language))}
    {#if offered.length > 0}
      <div class="row" role="group" aria-label={label}>
        <Select
          {label}
          value={offered.find((name) => name === settings.stored.voices?.[language]) ?? ''}
          options={[
            { value: '', label: t('voice.automatic') },
            ...offered.map((name) => ({ value: name, label: name })),
          ]}
          onchange={(name) => choose(language, name)}
        />
        <Button icon={Volume} onclick={() => hear(language)}>{t('word.say')}</Button>
      </div>
    {:else}
      <p class="well">{t('voice.none', { language: label })}</p>
    {/if}
  {:else}
    <p>{t('voice.finding')}</p>
  {/each}
  <Problem problem={feedback.problem} />
</Dialog>

<style>
  .row {
    align-items: end;
  }

  .row > :global(div) {
    flex: 1 1 14rem;
    min-width: 0;
  }
</style>
