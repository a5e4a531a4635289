<!-- @component The ten levels along a winding path, and how far the player has come. -->
<script lang="ts">
  import Lock from 'virtual:icon/lock';
  import PawPrint from 'virtual:icon/paw-print';
  import Printer from 'virtual:icon/printer';
  import Star from 'virtual:icon/star';
  import { highestUnlocked, SAFES_TO_UNLOCK, standingAt } from '../../../shared/games/safes/ladder';
  import { LEVEL_NUMBERS, levelAt } from '../../../shared/games/safes/levels';
  import Mouse from '../../art/cast/Mouse.svelte';
  import Mascot from '../../art/Mascot.svelte';
  import At from '../../art/parts/At.svelte';
  import Canvas from '../../art/parts/Canvas.svelte';
  import Panel from '../../play/Panel.svelte';
  import Speaker from '../../play/Speaker.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import { takeFocus } from '../../widgets/focus';
  import Sticker from '../../widgets/Sticker.svelte';
  import Tool from '../../widgets/Tool.svelte';
  import type { SafesController } from './controller';
  import LittleSafe from './LittleSafe.svelte';
  import SafeSheets from './SafeSheets.svelte';

  interface Props {
    controller: SafesController;
  }

  let { controller }: Props = $props();

  const PAINTS = ['yellow', 'pink', 'teal', 'orange', 'straw'] as const;

  const ACROSS = 5;

  const { t, navigation } = useApp();

  let isPrinting = $state(false);

  const { save } = $derived(controller);
  const highest = $derived(highestUnlocked(save));
  const left = $derived(SAFES_TO_UNLOCK - standingAt(save, highest).opened);
  const news = $derived.by(() => {
    if (save.standings.length === 0) return t('safes.welcome');
    if (standingAt(save, LEVEL_NUMBERS.length).opened >= SAFES_TO_UNLOCK)
      return t('safes.finale.about');
    if (highest === LEVEL_NUMBERS.length) return t('safes.allUnlocked');
    return t('safes.toUnlock', { left, level: highest });
  });
</script>

<Panel id="safes">
  {#snippet tools()}
    <Tool
      label={t('game.picture-safes.title')}
      icon={PawPrint}
      onclick={() => navigation.show('picture-safes')}
    />
    <Tool label={t('paper.title')} icon={Printer} onclick={() => (isPrinting = true)} />
  {/snippet}
  <Speaker text={news}>
    <Mascot mood="happy"><At x={62} y={113} size={1.2}><Mouse mood="happy" /></At></Mascot>
  </Speaker>
  <ol aria-label={t('safes.levels')}>
    {#each LEVEL_NUMBERS as level (level)}
      {const { opened, stars } = $derived(standingAt(save, level))}
      {const isLocked = $derived(level > highest)}
      {const { idea, sticker } = $derived(levelAt(level))}
      {const isWayBack = $derived(level > ACROSS)}
      <li
        class={{ isWayBack, isBend: level === ACROSS, isWalked: level < highest }}
        style:grid-area="{isWayBack ? 2 : 1} / {isWayBack ? 2 * ACROSS + 1 - level : level}"
      >
        <Button
          aria-describedby="idea-{level}"
          primary={level === highest}
          aria-label={isLocked
            ? t('safes.levelLocked', { level })
            : t('safes.levelStanding', { level, opened, stars })}
          onclick={() => controller.enter(level)}
          {@attach level === highest && takeFocus}
        >
          <span class="level">
            <span class="picture">
              <Canvas width={80} height={64}>
                <At x={40} y={61}>
                  <LittleSafe
                    paint={isLocked ? 'grey' : (PAINTS[(level - 1) % PAINTS.length] ?? 'grey')}
                    isOpen={opened >= SAFES_TO_UNLOCK}
                  />
                </At>
              </Canvas>
              {#if opened >= SAFES_TO_UNLOCK}<span class="won">
                  <Sticker picture={sticker} />
                </span>{/if}
            </span>
            <span class="idea anywhere" id="idea-{level}">{t(`idea.${idea}`)}</span>
            <span class="line">
              <strong>{level}</strong>
              {#if isLocked}<Lock />{:else}<Star />{t.number(stars)}{/if}
            </span>
            <span class={['line', { hidden: isLocked }]}>
              {#each { length: SAFES_TO_UNLOCK }, place}<i class={{ full: place < opened }}
                ></i>{/each}
            </span>
          </span>
        </Button>
      </li>
    {/each}
  </ol>
</Panel>

{#if isPrinting}<SafeSheets {controller} onclose={() => (isPrinting = false)} />{/if}

<style>
  ol {
    --button-padding: 0;
    --stride: calc(2 * var(--unit));
    --path: calc(0.7 * var(--unit));
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: var(--stride);
  }

  li {
    position: relative;
    display: grid;
  }

  /* The stretch of path to the next level. */
  li:where(:not(:last-child))::before {
    content: '';
    position: absolute;
    inset-block-start: calc(50% - var(--path) / 2);
    inset-inline-start: 100%;
    width: var(--stride);
    height: var(--path);
    background: var(--line-soft);
  }

  li.isWayBack::before {
    inset-inline-start: calc(-1 * var(--stride));
  }

  li.isBend::before {
    inset-block-start: 100%;
    inset-inline-start: calc(50% - var(--path) / 2);
    width: var(--path);
    height: var(--stride);
  }

  li.isWalked::before {
    background: var(--ink);
  }

  .level {
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    padding-block: var(--space-2);
  }

  .picture {
    position: relative;
    width: min(12vw, 12vh);
  }

  .won {
    position: absolute;
    inset-block-start: 0;
    inset-inline-start: -0.5em;
    display: flex;
    font-size: min(3vw, 3.5vh);
  }

  .idea {
    padding-inline: var(--space-1);
    font-size: min(1em, 2.8vw);
    line-height: 1.1;
    white-space: normal;
  }

  strong {
    margin-inline-end: var(--space-1);
    font: 700 var(--text-title) / 1 var(--font-tile);
  }

  .line {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  .hidden {
    visibility: hidden;
  }

  i {
    width: min(0.8rem, 2vw);
    aspect-ratio: 1;
    border: 2px solid;
    border-radius: var(--radius-round);
  }

  .full {
    background: currentColor;
  }
</style>
