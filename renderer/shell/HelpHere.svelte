<!-- @component Help for the dialog on top, or else for the panel. -->
<script lang="ts">
  import { message } from '../../shared/base/message';
  import type { GameId } from '../../shared/family/games';
  import HelpDialog from '../help/HelpDialog.svelte';
  import { KEYS_PAGE, PLAYERS_PAGE } from '../help/topics';
  import { useApp } from '../state/app.svelte';
  import type { HelpPage } from '../widgets/host';

  interface Props {
    onclose: () => void;
  }

  let { onclose }: Props = $props();

  const HOME_HELP: HelpPage[] = [
    {
      title: message('help.welcome'),
      paragraphs: [message('help.welcome.games'), message('help.welcome.help')],
    },
    PLAYERS_PAGE,
    KEYS_PAGE,
  ];

  const { dialogs, household, navigation, views } = useApp();

  function helpFor<Id extends GameId>(id: Id): HelpPage[] | undefined {
    return views[id].room.loaded?.help({
      id,
      save: household.saveOf(id),
      view: navigation.run.view,
    });
  }

  const { screen } = $derived(navigation);
  const ofGame = $derived(screen === 'home' ? undefined : helpFor(screen));
</script>

<HelpDialog pages={dialogs.help ?? ofGame ?? HOME_HELP} {onclose} />
