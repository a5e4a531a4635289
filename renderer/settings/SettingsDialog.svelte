<script lang="ts">
  import { play, toggleSound } from '../sound/sound';
  import Choice from '../widgets/Choice.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Switch from '../widgets/Switch.svelte';
  import { settings } from './settings.svelte';

  interface Props {
    onclose: () => void;
  }

  let { onclose }: Props = $props();

  const TEXT_SIZES = [100, 125, 150, 175, 200].map((value) => ({ value, label: `${value}%` }));

  function setVolume(volume: number): void {
    settings.change({ volume });
    play('hit');
  }
</script>

<Dialog title="Settings" help="settings" {onclose}>
  <Choice
    label="Theme"
    value={settings.stored.theme}
    options={[
      { value: 'system', label: 'System' },
      { value: 'light', label: 'Light' },
      { value: 'dark', label: 'Dark' },
      { value: 'contrast', label: 'High contrast' },
      { value: '1994', label: '1994' },
    ]}
    onchange={(theme) => settings.change({ theme })}
  />
  <Choice
    label="Text size"
    value={settings.stored.textSize}
    options={TEXT_SIZES}
    onchange={(textSize) => settings.change({ textSize })}
  />
  <Choice
    label="On-screen keyboard"
    value={settings.stored.keyboard}
    options={[
      { value: 'abc', label: 'ABC' },
      { value: 'qwerty', label: 'QWERTY' },
    ]}
    onchange={(keyboard) => settings.change({ keyboard })}
  />
  <div class="row well">
    <Switch label="Sound" checked={settings.soundIsOn} onchange={toggleSound} />
    <label class="row volume">
      <strong>Volume</strong>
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
</Dialog>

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
