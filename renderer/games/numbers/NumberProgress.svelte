<script lang="ts">
  import type { GameId } from '../../../shared/family/games';
  import Skill from '../../board/Skill.svelte';
  import GameProgress from '../../family/GameProgress.svelte';
  import { useApp } from '../../state/app.svelte';
  import { Fetched } from '../../widgets/fetched.svelte';

  interface Props {
    playerId: string;
    id: GameId;
  }

  let { playerId, id }: Props = $props();

  const { t, ask } = useApp();

  const shown = new Fetched(() => {
    const question = { playerId, game: id };
    return Promise.all([ask('progress', question), ask('skill', question)]);
  });
</script>

{#if shown.value}
  {const [progress, skill] = $derived(shown.value)}
  {const { won, played } = $derived(progress)}
  {const week = $derived(skill.weeks.at(-1))}
  {#if played > 0}
    <p class="well">
      <strong>
        {week
          ? t('numbers.summaryFitted', {
              won,
              played,
              percent: t.percent((100 * week.fitted) / week.judged),
            })
          : t('numbers.summary', { won, played })}
      </strong>
    </p>
  {/if}
  <Skill {...skill} />
  <GameProgress game={id} {progress} />
{/if}
