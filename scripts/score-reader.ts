// Scores the reader on every sample list: npm run -s words:score -- [FOLDER...]
// Each folder has an expected.json. A file that is misread with no preview fails the run.
import { scoreFolder, SAMPLE_FOLDERS } from '../electron/lists/score-samples';

for (const folder of [...SAMPLE_FOLDERS, ...process.argv.slice(2)]) {
  const scores = await scoreFolder(folder);
  const wrong = scores.filter(({ faults }) => faults.length > 0);
  console.log(`${scores.length - wrong.length} of ${scores.length} right in ${folder}`);
  for (const { name, faults, isSilent } of wrong) {
    console.log(`  ${name} (${isSilent ? 'SILENT' : 'not silent'}): ${faults.join('; ')}`);
    if (isSilent) process.exitCode = 1;
  }
}
