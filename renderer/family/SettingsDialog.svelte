<script lang="ts">
  import Archive from 'virtual:icon/archive';
  import Globe from 'virtual:icon/globe';
  import SpeechIcon from 'virtual:icon/speech';
  import { KEYBOARD_LAYOUTS } from '../../shared/family/settings';
  import { LOCALE_NAMES } from '../../shared/languages/locales';
  import { THEMES } from '../../shared/players/theme';
  import { SETTINGS_HELP } from '../help/topics';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import Choice from '../widgets/Choice.svelte';
  import { describedAs } from '../widgets/description';
  import Dialog from '../widgets/Dialog.svelte';
  import Switch from '../widgets/Switch.svelte';
  import BackupDialog from './BackupDialog.svelte';
  import LanguageDialog from './LanguageDialog.svelte';
  import VoiceDialog from './VoiceDialog.svelte';

  interface Props {
    onclose: () => void;
  }

  let { onclose }: Props = $props();

  const { t, household, settings, sound } = useApp();
  const TEXT_SIZES = [100, 125, 150, 175, 200];

  const { name, theme } = $derived(household.player);

  let open = $state<'language' | 'voice' | 'backup'>();
  const close = (): void => (open = undefined);

  function setVolume(volume: number): void {
    settings.change({ volume });
    sound.play('hit');
  }
</script>

<Dialog title={t('command.settings')} help={SETTINGS_HELP} {onclose}>
  <Choice
    label={name ? t('settings.themeFor', { name }) : t('settings.theme')}
    value={theme}
    options={[undefined, ...THEMES].map((value) => ({
      value,
      label: t(`theme.${value ?? 'system'}`),
    }))}
    onchange={(theme) => household.prefer({ theme })}
  />
  <Choice
    label={t('settings.textSize')}
    value={settings.stored.textSize}
    options={TEXT_SIZES.map((value) => ({ value, label: t.percent(value) }))}
    onchange={(textSize) => settings.change({ textSize })}
  />
  <Choice
    label={t('settings.keyboard')}
    value={settings.stored.keyboard}
    options={KEYBOARD_LAYOUTS.map((value) => ({ value, label: t(`layout.${value}`) }))}
    onchange={(keyboard) => settings.change({ keyboard })}
  />
  <div class="row well">
    <Switch label={t('command.sound')} checked={sound.isOn} onchange={() => sound.toggle()} />
    <label class="row volume">
      <strong>{t('settings.volume')}</strong>
      <input
        class="grow"
        type="range"
        min="0"
        max="100"
        step="10"
        value={settings.stored.volume}
        onchange={(event) => setVolume(event.currentTarget.valueAsNumber)}
      />
    </label>
  </div>
  {#snippet actions()}
    <Button icon={Globe} {...describedAs(t('language.title'))} onclick={() => (open = 'language')}>
      {LOCALE_NAMES[t.locale]}
    </Button>
    <Button icon={SpeechIcon} onclick={() => (open = 'voice')}>{t('voice.title')}</Button>
    <Button icon={Archive} onclick={() => (open = 'backup')}>{t('backup.title')}</Button>
  {/snippet}
</Dialog>

{#if open === 'language'}<LanguageDialog onclose={close} />{/if}
{#if open === 'voice'}<VoiceDialog onclose={close} />{/if}
{#if open === 'backup'}<BackupDialog onclose={close} />{/if}

<style>
  .row {
    column-gap: var(--space-5);
  }

  .volume {
    flex: 1 1 14rem;
    gap: var(--space-3);
  }

  input {
    height: var(--target);
  }
</style>
