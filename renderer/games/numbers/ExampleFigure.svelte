<!-- @component The worked guesses in help, for whichever number game is open. -->
<script lang="ts">
  import Example from '../../board/Example.svelte';
  import { useApp } from '../../state/app.svelte';

  const { household, navigation } = useApp();

  const game = $derived(navigation.screen === 'bagels' ? 'bagels' : 'guess-it');
</script>

<Example wording={{ game, swapWords: household.saveOf(game).options.swapWords }} />
