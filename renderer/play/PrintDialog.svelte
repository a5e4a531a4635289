<!-- @component Prints a sheet, or saves it as a PDF. -->
<script lang="ts">
  import Download from 'virtual:icon/download';
  import Printer from 'virtual:icon/printer';
  import type { Snippet } from 'svelte';
  import { message } from '../../shared/base/message';
  import { wasCancelled, type Result } from '../../shared/base/result';
  import { PAGE_SIZES } from '../../shared/family/settings';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { Feedback } from '../widgets/feedback.svelte';
  import { takeFocus } from '../widgets/focus';
  import Paper from '../widgets/Paper.svelte';
  import Problem from '../widgets/Problem.svelte';

  interface Props {
    /** For the file. */
    name: string;

    onclose: () => void;
    /** What to choose before printing. */
    children?: Snippet;
    sheet: Snippet;
  }

  let { name, onclose, children, sheet }: Props = $props();

  const { t, ask, platform, settings, systemPaper } = useApp();
  const feedback = new Feedback();
  /** Linux's print dialog takes the printer's own paper, whatever it is asked for. */
  const isForPdfOnly = platform === 'linux';

  let isBusy = $state(false);

  const pageSize = $derived(settings.stored.paper ?? systemPaper);

  async function send<T>(job: () => Promise<Result<T> | null>): Promise<Result<T> | null> {
    isBusy = true;
    try {
      await document.fonts.ready;
      const result = await job();
      return result && wasCancelled(result) ? null : result;
    } finally {
      isBusy = false;
    }
  }

  async function print(): Promise<void> {
    feedback.report(await send(() => ask('print', { pageSize })), () => message('paper.printed'));
  }

  async function save(): Promise<void> {
    feedback.report(await send(() => ask('savePdf', { name, pageSize })), (file) =>
      message('paper.saved', { file }),
    );
  }
</script>

<!-- The sheet has to stay laid out until the job is done. -->
<Dialog title={t('paper.title')} onclose={() => isBusy || onclose()}>
  {@render children?.()}
  <Choice
    labelAt="beside"
    label={t(isForPdfOnly ? 'paper.sizeOfPdf' : 'paper.size')}
    value={pageSize}
    options={PAGE_SIZES.map((value) => ({ value, label: t(`paper.size.${value}`) }))}
    onchange={(paper) => settings.change({ paper })}
  />
  <Problem problem={feedback.problem} />
  {#snippet actions()}
    <p role="status" class="grow anywhere">{t.text(feedback.news)}</p>
    <Button icon={Download} unavailable={isBusy} onclick={save}>
      {t('paper.save')}
    </Button>
    <Button primary icon={Printer} unavailable={isBusy} onclick={print} {@attach takeFocus}>
      {t('paper.print')}
    </Button>
  {/snippet}
</Dialog>
<Paper>{@render sheet()}</Paper>
