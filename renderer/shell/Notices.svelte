<script lang="ts">
  import { untrack } from 'svelte';
  import { firstFew, message, sentences, type Message } from '../../shared/base/message';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import ConfirmDialog from '../widgets/ConfirmDialog.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { takeFocus } from '../widgets/focus';
  import Problem from '../widgets/Problem.svelte';

  const { t, notices, ask, dialogs, sound, navigation, household, lists } = useApp();

  const place = $derived(`${navigation.screen} ${navigation.run.view} ${household.player.id}`);

  // Before the new panel is built, which may have something of its own to say.
  let last = untrack(() => ({ place, hasSound: sound.isOn }));
  $effect.pre(() => {
    const hasSound = sound.isOn;
    if (place !== last.place) notices.spoken = undefined;
    else if (hasSound !== last.hasSound)
      notices.spoken = message(hasSound ? 'keyBar.soundOn' : 'keyBar.soundOff');
    last = { place, hasSound };
  });

  // When a dialog closes, a screen reader says every live region again. This one's news is old by then.
  $effect(() => {
    if (dialogs.top) notices.spoken = undefined;
  });

  const setting = $derived(
    JSON.stringify([
      place,
      household.saveOf('spelling').choice,
      lists.all?.map(({ name }) => name),
    ]),
  );
  let told: { news?: Message; setting?: string } = {};
  $effect(() => {
    if (notices.news !== told.news) told = { news: notices.news, setting };
    else if (setting !== told.setting) notices.news = undefined;
  });

  const all = $derived([notices.savingTrouble ?? [], notices.messages].flat());
</script>

<div>
  {#if all[0]}
    <aside class="row scrolls" aria-label={t('notice.title')}>
      <div class="grow"><Problem problem={sentences(all[0], ...all.slice(1))} /></div>
      {#if notices.messages.length > 0}
        <Button onclick={() => (notices.messages = [])}>{t('common.ok')}</Button>
      {/if}
    </aside>
  {/if}
  <div aria-live="polite">
    {#if notices.news}<p class="news anywhere">{t.text(notices.news)}</p>{/if}
  </div>
</div>

<p class="unseen" aria-live="polite">
  {#key notices.spoken}<span>{t.text(notices.spoken)}</span>{/key}
</p>

{#if notices.failure}
  {const close = (): void => (notices.failure = undefined)}
  <Dialog title={t('notice.failed')} onclose={close}>
    <Problem problem={notices.failure} />
    <p>{t('notice.tryAgain')}</p>
    {#snippet actions()}<Button primary onclick={close} {@attach takeFocus}>
        {t('common.ok')}
      </Button>{/snippet}
  </Dialog>
{/if}

{#if notices.unsaved}
  <ConfirmDialog
    title={t('exit.title')}
    action={t('exit.anyway')}
    keep={t('exit.stay')}
    onconfirm={() => ask('quitUnsaved')}
    onclose={() => (notices.unsaved = undefined)}
  >
    {t('exit.warning', { files: firstFew(notices.unsaved) })}
  </ConfirmDialog>
{/if}

<style>
  .news {
    padding: var(--space-2) var(--space-4) var(--space-1);
    font-weight: 700;
    text-align: center;
  }

  aside {
    max-height: 30vh;
    padding: var(--space-2) var(--space-4) var(--space-1);
  }
</style>
