<!-- @component Who is playing, and at which level. -->
<script lang="ts">
  import UserPlus from 'virtual:icon/user-plus';
  import X from 'virtual:icon/x';
  import type { Message } from '../../../shared/base/message';
  import { levelOf, playerIn, type LineUpChange } from '../../../shared/games/party/line-up';
  import { FEWEST_SEATS, MOST_SEATS, type Sitter } from '../../../shared/games/party/state';
  import { LEVELS, namesOf, type Level } from '../../../shared/players/roster';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import { takeFocus } from '../../widgets/focus';
  import Picture from '../../widgets/Picture.svelte';

  interface Props {
    lineUp: Sitter[];
    onproblem: (problem: Message | undefined) => void;
  }

  let { lineUp, onproblem }: Props = $props();

  const { t, household } = useApp();

  let focusedSeat = $state(0);

  const { roster } = $derived(household);

  function reseat(change: LineUpChange, focus = focusedSeat): void {
    focusedSeat = focus;
    onproblem(household.play('party', { type: 'seat', change, roster }).problem);
  }

  /** One of the family has one level, here and under Players. */
  async function setLevel(sitter: Sitter, seat: number, level: Level | undefined): Promise<void> {
    const player = playerIn(sitter, roster);
    if (!player?.name) return reseat({ type: 'levelGuest', seat, level });
    const edited = await household.edit({ ...player, name: player.name, level });
    onproblem(edited.ok ? undefined : edited.problem);
  }
</script>

<div class="row">
  <h2 class="grow">{t('players.who')}</h2>
  {#if namesOf(roster.players).length > 0}
    <div class="row family scrolls" role="group" aria-label={t('players.title')}>
      {#each roster.players as { id, name, avatar } (id)}
        {#if name}
          <Button
            aria-label={name}
            title={name}
            aria-pressed={lineUp.some(({ playerId }) => playerId === id)}
            onclick={() => reseat({ type: 'togglePlayer', playerId: id }, -1)}
          >
            <Picture emoji={avatar} />
          </Button>
        {/if}
      {/each}
    </div>
  {/if}
</div>
<ol>
  {#each lineUp as sitter, seat (seat)}
    {const player = $derived(playerIn(sitter, roster))}
    {const numbered = $derived(t('name.numbered', { number: seat + 1 }))}
    <li>
      <span class="avatar">
        {#if player}<Picture emoji={player.avatar} />{/if}
      </span>
      <input
        class="field"
        dir="auto"
        maxlength="200"
        aria-label={numbered}
        placeholder={numbered}
        bind:value={() => sitter.name, (typed) => reseat({ type: 'nameSeat', seat, typed })}
        {@attach seat === focusedSeat && takeFocus}
      />
      <select
        class="field"
        aria-label={t('party.levelOf', { name: sitter.name.trim() || numbered })}
        bind:value={
          () => levelOf(sitter, roster) ?? '', (level) => setLevel(sitter, seat, level || undefined)
        }
      >
        <option value="">{t('party.noLevel')}</option>
        {#each LEVELS as level (level)}<option value={level}>{t(`level.${level}`)}</option>{/each}
      </select>
      {#if lineUp.length > FEWEST_SEATS}
        <Button
          icon={X}
          aria-label={t('party.removeSeat', { number: seat + 1 })}
          onclick={() => reseat({ type: 'removeSeat', seat }, Math.max(0, seat - 1))}
        />
      {/if}
    </li>
  {/each}
</ol>
<div class="row">
  <Button
    icon={UserPlus}
    unavailable={lineUp.length >= MOST_SEATS}
    onclick={() => reseat({ type: 'addSeat' }, lineUp.length)}
  >
    {t('players.add')}
  </Button>
  <p class="note grow">{t('party.teams')}</p>
</div>

<style>
  h2 {
    flex-basis: 12rem;
    font-size: var(--text-large);
  }

  .note {
    flex-basis: 14rem;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(max(23rem, 40%), 100%), 1fr));
    gap: var(--space-1) var(--space-4);
  }

  li {
    display: flex;
    gap: var(--space-1);
  }

  input {
    flex: 1;
    min-width: 0;
  }

  select {
    flex: 0 1 auto;
    width: auto;
    max-width: 42%;
    padding-inline: var(--space-1);
    font-size: var(--text-small);
    text-overflow: ellipsis;
  }

  .family {
    --button-padding: var(--space-1);
    max-height: calc(4.5 * var(--unit));
    padding-bottom: var(--depth);
    font-size: calc(2.1 * var(--unit));
  }

  .avatar {
    display: flex;
    flex: 0 0 1.2em;
    align-self: center;
    font-size: var(--text-large);
  }
</style>
