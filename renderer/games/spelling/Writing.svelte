<!-- @component Where a word is written, with no help from the system. -->
<script lang="ts">
  import { MAX_WORD_LENGTH } from '../../../shared/words/limits';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import { keepFocus, takeFocus } from '../../widgets/focus';
  import SpellingKeys from './SpellingKeys.svelte';

  interface Props {
    draft: string;
    keys: string[];
    language: string | undefined;
    action: string;
    ontype: (draft: string) => void;
    oncheck: () => void;
  }

  let { draft, keys, language, action, ontype, oncheck }: Props = $props();

  const LONGEST = 2 * MAX_WORD_LENGTH;
  const HELPED = /^(?:insertFrom(?:Paste|Drop|Yank)|insertReplacementText|history)/;

  const { t } = useApp();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    oncheck();
  }
</script>

<form class="row" onsubmit={submit}>
  <input
    class="field"
    aria-label={t('spelling.entry')}
    dir="auto"
    lang={language}
    maxlength={LONGEST}
    spellcheck="false"
    autocomplete="off"
    autocorrect="off"
    autocapitalize="off"
    {...{ writingsuggestions: 'false', virtualkeyboardpolicy: 'manual' }}
    bind:value={() => draft, ontype}
    onpaste={(event) => event.preventDefault()}
    onbeforeinput={(event) => HELPED.test(event.inputType) && event.preventDefault()}
    {@attach takeFocus}
  />
  <Button primary type="submit" onmousedown={keepFocus}>{action}</Button>
</form>
<SpellingKeys
  {keys}
  {language}
  value={draft}
  onchange={(typed) => ontype(typed.slice(0, LONGEST))}
/>

<style>
  form {
    --button-padding: var(--space-5);
    flex-wrap: nowrap;
    align-items: stretch;
    justify-content: center;
    font-size: min(var(--text-large), 5vh);
  }

  input {
    max-width: 32rem;
    padding-block: 0;
    font: 700 min(var(--text-huge), 6vh) / 1.5 var(--font-tile);
    letter-spacing: 0.06em;
    text-align: center;
  }

  form > :global(button) {
    flex: none;
  }
</style>
