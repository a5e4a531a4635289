<!-- @component Picks a list for a game, and which of its categories and word lengths to play. -->
<script lang="ts">
  import { refuse, type Result } from '../../shared/base/result';
  import type { WordGameId } from '../../shared/family/games';
  import { MAX_WORD_LENGTH } from '../../shared/words/limits';
  import { wholeList, type WordChoice } from '../../shared/words/types';
  import { LISTS_HELP } from '../help/topics';
  import { useApp } from '../state/app.svelte';
  import type { KnownLists } from '../state/word-lists.svelte';
  import Button from '../widgets/Button.svelte';
  import { Fetched } from '../widgets/fetched.svelte';
  import FormDialog from '../widgets/FormDialog.svelte';
  import Problem from '../widgets/Problem.svelte';
  import Select from '../widgets/Select.svelte';
  import ListPicker from './ListPicker.svelte';

  interface Props {
    game: WordGameId;
    /** A list that the game would not take whole, to choose a part of. */
    refused?: KnownLists['refused'];
    ondone?: () => void;
    onclose: () => void;
  }

  let { game, refused, ondone, onclose }: Props = $props();

  const app = useApp();
  const { t, ask, household, lists } = app;

  let choice = $derived(refused ? wholeList(refused.listId) : app.wordsFor(game));

  let hasTried = $state(false);

  const list = $derived(lists.find(choice.listId));
  const categories = $derived(
    choice.categories.filter((chosen) => list?.categories.some(({ name }) => name === chosen)),
  );
  const count = new Fetched(() => ask('countWords', choice));
  const lengths = $derived(
    Array.from(
      { length: list ? list.longest - list.shortest + 1 : 0 },
      (_, place) => (list?.shortest ?? 1) + place,
    ).map((value) => ({ value, label: t('choose.letters', { value }) })),
  );

  function change(changes: Partial<WordChoice>): void {
    choice = { ...choice, ...changes };
  }

  function toggle(category: string): void {
    const others = categories.filter((name) => name !== category);
    change({ categories: categories.includes(category) ? others : [...others, category] });
  }

  async function submit(): Promise<Result<unknown>> {
    hasTried = true;
    const total = await ask('countWords', choice);
    if (!total.ok) return total;
    if (total.value === 0) return refuse('choose.none');
    const playerIds = refused?.playerIds ?? [household.player.id];
    return household.giveWords(playerIds, game, choice);
  }

  /** The ends of the range are kept open, so that words added to the list later are played too. */
  function withAny(value: number): { value: number; label: string }[] {
    return [
      { value, label: t('choose.any') },
      ...lengths.filter((length) => length.value !== value),
    ];
  }
</script>

<FormDialog
  title={t('choose.title')}
  help={LISTS_HELP}
  wide
  action={t('choose.confirm')}
  onsubmit={submit}
  {ondone}
  {onclose}
>
  <Problem problem={hasTried ? undefined : refused?.problem} />
  <ListPicker value={choice.listId} onchange={(id) => (choice = wholeList(id))}>
    {#if list}
      <div class="lengths">
        <Select
          label={t('choose.shortest')}
          value={choice.shortest}
          options={withAny(1)}
          onchange={(shortest) => change({ shortest })}
        />
        <Select
          label={t('choose.longest')}
          value={choice.longest}
          options={withAny(MAX_WORD_LENGTH)}
          onchange={(longest) => change({ longest })}
        />
      </div>
      {#if list.categories.length > 0}
        <strong>{t('choose.categories')}</strong>
        <div class="row categories scrolls" role="group" aria-label={t('choose.categories')}>
          <Button aria-pressed={categories.length === 0} onclick={() => change({ categories: [] })}>
            {t('choose.all')}
          </Button>
          {#each list.categories as { name } (name)}
            <Button aria-pressed={categories.includes(name)} onclick={() => toggle(name)}>
              <span class="anywhere">{name}</span>
            </Button>
          {/each}
        </div>
      {/if}
      <p role="status">
        <strong>{count.value?.ok ? t('choose.count', { count: count.value.value }) : ''}</strong>
      </p>
    {/if}
  </ListPicker>
</FormDialog>

<style>
  .lengths {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }

  .categories {
    max-height: min(17rem, 37vh);
    padding: var(--space-1) var(--space-1) var(--space-2);
    font-size: var(--text-small);
  }
</style>
