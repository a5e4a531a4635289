import { expect, it } from 'vitest';
import { clueWithGap, gapSentence } from './prompt';
import { spellingWord as word } from './testing';

it.each([
  ['island: Islands! We sailed to an island.', '_____s! We sailed to an _____.'],
  ['a: I had a cat', 'I had _____ cat'],
  ['gallop: Horses __ fast', 'Horses _____ fast'],
  ['colour/color: What color is it?', 'What _____ is it?'],
  ['молоко́: Я пью молоко.', 'Я пью _____.'],
  ['¿Cómo estás?: Hola, ¿cómo estás?', 'Hola, ¿_____?'],
  ['owl: It hoots', undefined],
])('makes of “%s” the sentence %s', (line, sentence) => {
  expect(gapSentence(word(line))).toBe(sentence);
});

it('hides the other words of a test too, with a sign that is not the gap', () => {
  const words = ['night: The knight rode all night.', 'knight', 'rode'].map((line) => word(line));
  expect(clueWithGap(words[0], words)).toBe('The ••• ••• all _____.');
});
