<script lang="ts">
  import Skill from '../../board/Skill.svelte';
  import GameProgress from '../../family/GameProgress.svelte';
  import type { PlayerInGame } from '../../state/game-view';

  let whose: PlayerInGame = $props();
</script>

<Skill {...whose} />
<GameProgress {...whose} />
