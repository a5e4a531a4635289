<script lang="ts">
  import { align } from '../../../shared/words/alignment';
  import { useApp } from '../../state/app.svelte';
  import Marks from './Marks.svelte';

  const { t } = useApp();
</script>

<div class="well stack">
  <Marks
    marks={align([...t('help.spelling.try')], [...t('help.spelling.word')])}
    largest="2.25rem"
  />
  <p>{t('help.spelling.example')}</p>
</div>
