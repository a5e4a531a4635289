<!-- @component The ending, once the last level is finished. -->
<script lang="ts">
  import { SAFES_TO_UNLOCK, standingAt } from '../../../shared/games/safes/ladder';
  import { LEVEL_NUMBERS, levelAt } from '../../../shared/games/safes/levels';
  import type { SafesSave } from '../../../shared/games/safes/state';
  import CardArt from '../../art/CardArt.svelte';
  import Cheese from '../../art/cast/Cheese.svelte';
  import Mouse from '../../art/cast/Mouse.svelte';
  import Confetti from '../../art/Confetti.svelte';
  import At from '../../art/parts/At.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { takeFocus } from '../../widgets/focus';
  import Sticker from '../../widgets/Sticker.svelte';
  import LittleSafe from './LittleSafe.svelte';

  interface Props {
    save: SafesSave;
    onclose: () => void;
  }

  let { save, onclose }: Props = $props();

  const { t } = useApp();

  const finished = $derived(
    LEVEL_NUMBERS.filter((level) => standingAt(save, level).opened >= SAFES_TO_UNLOCK).map(levelAt),
  );
</script>

<Dialog title={t('safes.finale')} {onclose}>
  <div class="card feast">
    <CardArt>
      <At x={40} y={142}><LittleSafe paint="yellow" isOpen /></At>
      <At x={212} y={142}><LittleSafe paint="pink" isOpen /></At>
      {#each [100, 130, 160] as x (x)}<At {x} y={142}><Cheese /></At>{/each}
      <At x={130} y={118}><Mouse mood="cheer" /></At>
    </CardArt>
    <Confetti />
  </div>
  <p>{t('safes.finale.about')}</p>
  <ul class="row" aria-label={t('album.title')}>
    {#each finished as { idea, sticker } (idea)}
      <li aria-label={t(`idea.${idea}`)} title={t(`idea.${idea}`)}>
        <Sticker picture={sticker} lands />
      </li>
    {/each}
  </ul>
  {#snippet actions()}
    <Button primary onclick={onclose} {@attach takeFocus}>{t('safes.levels')}</Button>
  {/snippet}
</Dialog>

<style>
  .feast {
    position: relative;
    flex: none;
    height: min(14rem, 30vh);
    overflow: hidden;
    background: var(--accent);
  }

  ul {
    justify-content: center;
    font-size: var(--text-title);
  }
</style>
