<!-- @component Whose turn it is, large enough to read from a sofa. -->
<script lang="ts">
  import { headline, nameAt } from '../../../shared/games/party/news';
  import type { Match } from '../../../shared/games/party/state';
  import { useApp } from '../../state/app.svelte';
  import Picture from '../../widgets/Picture.svelte';

  interface Props {
    match: Match;
    isCrowded?: boolean;
    /** In a narrow column. */
    isSmall?: boolean;
  }

  let { match, isCrowded = false, isSmall = false }: Props = $props();

  const { t } = useApp();

  const isLong = $derived(nameAt(match, match.turn).length > 16);
</script>

<h2 class={['well', { crowded: isCrowded, small: isSmall, long: isLong }]}>
  <span class="avatar"><Picture emoji={match.seats[match.turn]?.avatar ?? ''} /></span>
  <span class="anywhere">{t.text(headline(match))}</span>
</h2>

<style>
  h2 {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    padding-block: var(--space-1);
    font-size: clamp(var(--text-body), 9vh - 2.2rem, 3.25rem);
    text-align: center;
  }

  .small {
    flex: none;
    gap: var(--space-2);
    font-size: var(--text-large);
  }

  .long {
    font-size: var(--text-small);
  }

  .avatar {
    display: flex;
    flex: none;
    font-size: 1.5em;
  }

  /* With two rows of scores and a clue, a small window leaves it to the scoreboard. */
  @media (height < 700px) {
    h2.crowded {
      display: none;
    }
  }

  /* The scoreboard and the news both say it, and the keys need the room. */
  @container style(--rems-across < 45) {
    h2 {
      display: none;
    }
  }
</style>
