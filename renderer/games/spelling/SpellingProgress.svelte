<script lang="ts">
  import { listName } from '../../../shared/words/list-names';
  import { useApp } from '../../state/app.svelte';
  import { Fetched } from '../../widgets/fetched.svelte';
  import { fetchWeek } from './controller.svelte';
  import Standings from './Standings.svelte';
  import { weekMessage } from './week-news';

  interface Props {
    playerId: string;
  }

  let { playerId }: Props = $props();

  const app = useApp();
  const { t } = app;
  const week = new Fetched(() => fetchWeek(app, playerId));
</script>

{#if week.value === 'sealed'}
  <p>{t('spelling.sealed')}</p>
{:else if week.value?.ok}
  <p class="well anywhere">
    <strong>{listName(week.value.value.chosen.list, t)}</strong><br />
    {t.text(weekMessage(week.value.value, t))}
  </p>
  <Standings week={week.value.value} />
{:else if week.value !== undefined}
  <p>{week.value ? t.text(week.value.problem) : t('spelling.noWords')}</p>
{/if}
