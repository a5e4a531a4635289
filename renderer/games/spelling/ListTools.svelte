<!-- @component The name of this week's list, and what a grown-up can do with it. -->
<script lang="ts">
  import BookOpen from 'virtual:icon/book-open';
  import Pencil from 'virtual:icon/pencil';
  import Users from 'virtual:icon/users';
  import { message } from '../../../shared/base/message';
  import { accept, refuse, type Result } from '../../../shared/base/result';
  import { displayName } from '../../../shared/players/names';
  import { listName } from '../../../shared/words/list-names';
  import type { ChosenList, ListSummary, WordChoice } from '../../../shared/words/types';
  import PlayerPicker from '../../family/PlayerPicker.svelte';
  import ChooseWordsDialog from '../../lists/ChooseWordsDialog.svelte';
  import EditListDialog from '../../lists/EditListDialog.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import FormDialog from '../../widgets/FormDialog.svelte';

  interface Props {
    choice: WordChoice;
    chosen: ChosenList | undefined;
  }

  let { choice, chosen }: Props = $props();

  const { t, ask, household, lists, notices } = useApp();

  let open = $state<'choose' | 'give'>();
  let editing = $state.raw<{ list: ListSummary; text: string }>();
  let playerIds = $state<string[]>([]);

  const close = (): void => (open = undefined);
  const name = $derived(chosen ? listName(chosen.list, t) : '');

  async function edit(): Promise<void> {
    const list = await ask('listSummary', { id: choice.listId });
    const text = list.ok ? await lists.textToEdit(list.value) : list;
    if (list.ok && text.ok) editing = { list: list.value, text: text.value };
    else if (!text.ok) notices.add(text.problem);
  }

  async function give(): Promise<Result<unknown>> {
    const players = household.roster.players.filter(({ id }) => playerIds.includes(id));
    if (players.length === 0) return refuse('spelling.forNobody');
    const given = await household.giveWords(playerIds, 'spelling', choice);
    if (!given.ok) return given;
    notices.add(message('spelling.given', { name, names: players.map(displayName) }));
    return accept(undefined);
  }
</script>

<header class="row">
  <h2 class="anywhere">{name || t('spelling.words')}</h2>
  {#if chosen?.list.name}<Button icon={Pencil} onclick={edit}>{t('common.edit')}</Button>{/if}
  {#if chosen && household.roster.players.length > 1}
    <Button icon={Users} onclick={() => ((playerIds = [household.player.id]), (open = 'give'))}>
      {t('spelling.give')}
    </Button>
  {/if}
  <Button icon={BookOpen} onclick={() => (open = 'choose')}>{t('spelling.otherLists')}</Button>
</header>

{#if editing}<EditListDialog {...editing} onclose={() => (editing = undefined)} />{/if}
{#if open === 'choose'}<ChooseWordsDialog game="spelling" onclose={close} />{/if}
{#if open === 'give'}
  <FormDialog
    title={t('spelling.giveTitle')}
    action={t('spelling.give')}
    onsubmit={give}
    onclose={close}
  >
    <PlayerPicker label={t('spelling.forWhom')} bind:ids={playerIds} />
  </FormDialog>
{/if}

<style>
  header {
    padding: var(--space-2) var(--space-3) var(--space-3) var(--space-4);
    border-bottom: var(--border);
    background: var(--accent-soft);
    font-size: var(--text-small);
  }

  h2 {
    flex: 1 1 9rem;
    font-size: var(--text-large);
  }
</style>
