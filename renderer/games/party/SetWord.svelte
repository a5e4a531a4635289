<script lang="ts">
  import Image from 'virtual:icon/image';
  import { message, type Message } from '../../../shared/base/message';
  import type { Result } from '../../../shared/base/result';
  import { LONGEST_CLUE } from '../../../shared/games/party/set-word';
  import type { DrawnWord } from '../../../shared/words/types';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import { describedAs } from '../../widgets/description';
  import Problem from '../../widgets/Problem.svelte';
  import Rich from '../../widgets/Rich.svelte';
  import SecretField from '../../widgets/SecretField.svelte';
  import TextField from '../../widgets/TextField.svelte';
  import TypingKeys from '../../widgets/TypingKeys.svelte';
  import PickPictureDialog from './PickPictureDialog.svelte';

  interface Props {
    setter: string;
    onset: (word: string, clue: string) => Result<unknown>;
    onpick: (drawn: DrawnWord) => void;
  }

  let { setter, onset, onpick }: Props = $props();

  const { t } = useApp();

  let word = $state('');
  let clue = $state('');
  let isPicking = $state(false);
  let problem = $state.raw<Message>();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const set = onset(word, clue);
    if (!set.ok) problem = set.problem;
  }
</script>

<form class="card stack" onsubmit={submit}>
  <div data-news>
    <h2 class="anywhere"><Rich message={message('party.setWord', { setter })} /></h2>
  </div>
  <SecretField
    {...describedAs(t('party.setWord', { setter }))}
    label={t('party.secret')}
    bind:value={word}
  />
  <TypingKeys bind:value={word} />

  <Problem {problem} />
  <div class="row">
    <div class="clue">
      <TextField label={t('party.clue')} maxlength={LONGEST_CLUE} bind:value={clue} />
    </div>
    <Button icon={Image} onclick={() => (isPicking = true)}>{t('party.pickPicture')}</Button>
    <Button primary type="submit">{t('party.hide')}</Button>
  </div>
</form>

{#if isPicking}<PickPictureDialog {onpick} onclose={() => (isPicking = false)} />{/if}

<style>
  form {
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4) var(--space-4);
  }

  .row {
    align-items: end;
  }

  .clue {
    flex: 1 1 16rem;
  }

  h2 {
    font-size: min(var(--text-large), 5vh);
  }
</style>
