<script lang="ts">
  import type { Result } from '../../../shared/base/result';
  import { readCode } from '../../../shared/games/numbers/puzzle';
  import { useApp } from '../../state/app.svelte';
  import { takeFocus } from '../../widgets/focus';
  import FormDialog from '../../widgets/FormDialog.svelte';
  import TextField from '../../widgets/TextField.svelte';
  import { playPuzzle } from './controller';
  import { TOGETHER_HELP } from './help';

  interface Props {
    ondone?: () => void;
    onclose: () => void;
  }

  let { ondone, onclose }: Props = $props();

  const app = useApp();
  const { t } = app;

  let code = $state('');

  function submit(): Result<unknown> {
    const puzzle = readCode(code);
    if (puzzle.ok) playPuzzle(app, puzzle.value);
    return puzzle;
  }
</script>

<FormDialog
  title={t('code.title')}
  help={TOGETHER_HELP}
  action={t('common.play')}
  onsubmit={submit}
  {ondone}
  {onclose}
>
  <TextField label={t('code.label')} bind:value={code} {@attach takeFocus} />
  <p class="note">{t('code.note')}</p>
</FormDialog>
